package checks_test

import (
	"testing"

	"github.com/flowmedic/flowmedic/bot/sandbox/fakegoogle"
	"github.com/flowmedic/flowmedic/diagnostics"
)

func sharedNetwork() fakegoogle.Network {
	return fakegoogle.Network{Project: "shop-host", Name: "shared", Region: region, Subnet: "etl", Range: "10.8.0.0/28"}
}

func onSharedNetwork(job fakegoogle.Job) fakegoogle.Job {
	job.Environment.Subnetwork = "https://www.googleapis.com/compute/v1/projects/shop-host/regions/" + region +
		"/subnetworks/etl"
	job.Environment.PrivateIPs = true
	return job
}

func TestAMissingFirewallRuleIsProven(t *testing.T) {
	w := newWorld(t)
	w.PutNetwork(sharedNetwork())
	job := onSharedNetwork(newJob(diagnostics.Running, diagnostics.Streaming))
	job.Lines = repeated(
		5,
		errorLine("shuffler",
			"Rpc to orders-harness-2:12346 completed with error UNAVAILABLE: failed to connect to all addresses"),
	)
	w.diagnose(job).cause("firewall-blocks-workers", "firewall-rules create", "--network=shared --project=shop-host")
}

func TestAFaultThatExplainsNothingIsNoCause(t *testing.T) {
	w := newWorld(t)
	w.PutNetwork(sharedNetwork())
	job := onSharedNetwork(newJob(diagnostics.Done, diagnostics.Batch))
	job.Environment.MaxWorkers = 40
	r := w.diagnose(job, "network")
	r.healthy()
	r.section("network", "subnet etl of network shared, in project shop-host")
	r.row("Subnet too small", diagnostics.Confirmed, "12 VMs")
	r.row("No route", diagnostics.Confirmed)

	withNAT := sharedNetwork()
	withNAT.NAT = true
	w.PutNetwork(withNAT)
	w.diagnose(job, "network").row("No route", diagnostics.RuledOut, "Cloud NAT")
}

func TestNetworkWithoutPermission(t *testing.T) {
	w := newWorld(t)
	w.Deny(fakegoogle.Compute)
	r := w.diagnose(onSharedNetwork(newJob(diagnostics.Done, diagnostics.Batch)), "network")
	r.row("No route", diagnostics.NotChecked, "roles/compute.networkViewer on project shop-host",
		"subnets describe etl")
	r.row("Ports", diagnostics.NotChecked)
}

func TestAJobWithoutASubnetIsOnTheDefaultNetwork(t *testing.T) {
	w := newWorld(t)
	w.PutNetwork(
		fakegoogle.Network{
			Project: project, Name: "default", Region: region, Subnet: "default", Range: "10.132.0.0/20",
		},
	)
	w.diagnose(newJob(diagnostics.Done, diagnostics.Batch), "network").
		row("No route", diagnostics.RuledOut, "external IPs")
}

func TestFirewallRules(t *testing.T) {
	type (
		firewalls = []*fakegoogle.Firewall
		policies  = []*fakegoogle.FirewallPolicy
	)
	allow := func(change func(*fakegoogle.Firewall)) *fakegoogle.Firewall {
		rule := &fakegoogle.Firewall{
			Name: "workers", Priority: 1000, SourceTags: []string{"dataflow"}, TargetTags: []string{"dataflow"},
			Allowed: []*fakegoogle.Ports{{IPProtocol: "tcp", Ports: []string{"12345-12346"}}},
		}
		change(rule)
		return rule
	}
	from := func(cidr string) *fakegoogle.Firewall {
		return allow(func(f *fakegoogle.Firewall) { f.SourceTags, f.SourceRanges = nil, []string{cidr} })
	}
	usual := allow(func(*fakegoogle.Firewall) {})
	deny := func(priority int64, direction string) *fakegoogle.Firewall {
		return &fakegoogle.Firewall{
			Name:      "lockdown",
			Priority:  priority,
			Direction: direction,
			Denied:    []*fakegoogle.Ports{{IPProtocol: "all"}},
		}
	}
	policy := func(kind string, actions ...string) policies {
		p := policies{{Name: "org", Type: kind}}
		for i, action := range actions {
			match := fakegoogle.PolicyMatch{
				SourceRanges: []string{"0.0.0.0/0"},
				Layer4:       []map[string]string{{"ipProtocol": "all"}},
			}
			p[0].Rules = append(p[0].Rules,
				fakegoogle.PolicyRule{Action: action, Priority: i, Direction: "INGRESS", Match: match})
		}
		return p
	}
	const open, blocked, unsure = diagnostics.RuledOut, diagnostics.Confirmed, diagnostics.NotChecked
	for name, test := range map[string]struct {
		firewalls     firewalls
		policies      policies
		policiesFirst bool
		want          diagnostics.Status
	}{
		"by tag":          {firewalls: firewalls{usual}, want: open},
		"by range":        {firewalls: firewalls{from("10.0.0.0/8")}, want: open},
		"another range":   {firewalls: firewalls{from("192.168.0.0/16")}, want: blocked},
		"half the subnet": {firewalls: firewalls{from("10.8.0.0/29")}, want: unsure},
		"by account": {firewalls: firewalls{allow(func(f *fakegoogle.Firewall) {
			f.TargetTags,
				f.TargetServiceAccounts = nil, []string{account}
		})}, want: open},
		"by the job's own tag": {firewalls: firewalls{allow(func(f *fakegoogle.Firewall) {
			f.TargetTags =
				[]string{"etl"}
		})}, want: open},
		"another tag": {firewalls: firewalls{allow(func(f *fakegoogle.Firewall) {
			f.TargetTags =
				[]string{"web"}
		})}, want: blocked},
		"one port": {firewalls: firewalls{allow(func(f *fakegoogle.Firewall) {
			f.Allowed[0].Ports =
				[]string{"12345"}
		})}, want: blocked},
		"UDP": {firewalls: firewalls{allow(func(f *fakegoogle.Firewall) {
			f.Allowed[0].IPProtocol =
				"udp"
		})}, want: blocked},
		"disabled": {firewalls: firewalls{allow(func(f *fakegoogle.Firewall) { f.Disabled = true })},
			want: blocked},
		"a later denial":      {firewalls: firewalls{deny(2000, "INGRESS"), usual}, want: open},
		"a tie":               {firewalls: firewalls{usual, deny(1000, "INGRESS")}, want: blocked},
		"egress denied":       {firewalls: firewalls{usual, deny(2000, "EGRESS")}, want: blocked},
		"an inherited denial": {firewalls: firewalls{usual}, policies: policy("HIERARCHY", "deny"), want: blocked},
		"a policy delegates": {
			firewalls: firewalls{usual}, policies: policy("HIERARCHY", "goto_next", "deny"), want: open,
		},
		"a policy comes after": {firewalls: firewalls{usual}, policies: policy("NETWORK", "deny"), want: open},
		"a policy comes first": {firewalls: firewalls{usual}, policies: policy("NETWORK", "deny"), policiesFirst: true,
			want: blocked},
	} {
		t.Run(name, func(t *testing.T) {
			w, network := newWorld(t), sharedNetwork()
			network.Firewalls, network.Policies, network.PoliciesFirst = test.firewalls, test.policies,
				test.policiesFirst
			w.PutNetwork(network)
			job := onSharedNetwork(newJob(diagnostics.Done, diagnostics.Batch))
			job.Options = map[string]string{"experiments": "use_runner_v2,use_network_tags=batch;etl"}
			w.diagnose(job, "network").row("Ports", test.want)
		})
	}
}
