package checks

import (
	"cmp"
	"fmt"
	"net/netip"

	"github.com/flowmedic/flowmedic/diagnostics"
)

const (
	networkName = "network"
	networkDocs = guides + "troubleshoot-networking"
	compute     = "Compute Engine"
)

func network() diagnostics.Check {
	return diagnostics.Check{
		Name: networkName,
		Doc: "Check the job's subnet, " +
			"and whether the firewall lets workers reach each other on ports 12345 and 12346.",
		Run: runNetwork,
	}
}

func runNetwork(e diagnostics.Evidence) diagnostics.Result {
	asked := e.Asks(networkName)
	if !asked && (e.Job.State == diagnostics.Done || e.Job.Project == "") {
		return diagnostics.Result{}
	}
	portsLogged := hasLogged(e, ":12345", ":12346")
	unreachable := hasLogged(e, "Private Google Access", "no worker activity has been seen")
	if !asked && !portsLogged && !unreachable && !hasLogged(e, "IP_SPACE_EXHAUSTED", "Network is unreachable") {
		return diagnostics.Result{}
	}
	var result diagnostics.Result
	placement, known := e.Placement()
	switch {
	case !known:
		result.Needs = []diagnostics.Need{diagnostics.NeedLastGood}
	case e.Probes.Subnet == nil:
		result.Needs = []diagnostics.Need{diagnostics.NeedSubnet}
	case asked || portsLogged:
		result.Needs = []diagnostics.Need{diagnostics.NeedFirewall}
	}
	if !asked && e.Probes.Subnet == nil {
		return result
	}
	section := networkSection(e, placement)
	result.Section = section
	// A fault in the network is the cause only of trouble that it can explain.
	add := func(cause possibleCause, explains bool) {
		section.Rows = append(section.Rows, cause.row)
		if cause.finding != nil && explains {
			cause.finding.Generic = cause.finding.Title
			result.Findings = append(result.Findings, *cause.finding)
		}
	}
	add(googleAccess(e, "No route to Google"), unreachable)
	if asked || portsLogged {
		add(workerPorts(e, placement), portsLogged)
	}
	if !asked {
		section.Rows = foldRows(section.Rows, diagnostics.RuledOut, diagnostics.NotChecked)
	}
	return result
}

// networkSection starts the check's section with which subnet was looked at, and its addresses.
func networkSection(e diagnostics.Evidence, placement diagnostics.Placement) *diagnostics.Section {
	section := &diagnostics.Section{Check: networkName, Title: "Network"}
	subnet := e.Probes.Subnet
	if subnet == nil {
		section.Summary = "The job's network could not be checked."
		return section
	}
	section.Summary = fmt.Sprintf("Looked at subnet %s of network %s, in project %s.",
		placement.Subnet, subnet.Network, placement.Project)
	if placement.Assumed {
		section.Summary += " The job does not name its subnet, so this is the last good run's."
	}
	section.Rows = addressRows(e.Job, *subnet)
	return section
}

// addressRows says how many VMs fit in the subnet, and warns if workers cannot reach the internet.
func addressRows(job diagnostics.Job, subnet diagnostics.Subnet) []diagnostics.Row {
	var rows []diagnostics.Row
	if prefix, err := netip.ParsePrefix(subnet.Range); err == nil && prefix.Addr().Is4() {
		const reserved = 4 // the addresses that Google keeps in every subnet
		usable, wanted := 1<<(32-prefix.Bits())-reserved, max(job.Environment.MaxWorkers, job.Environment.Workers)
		// How many addresses are in use cannot be read, so a subnet that is large enough is not ruled out.
		room := subnet.Range + " has room for " + plural(usable, "VM")
		row := diagnostics.Row{Label: "Addresses", Text: room + ", shared with whatever else runs there."}
		if wanted > usable {
			row = verdictRow(true, "Subnet too small", fmt.Sprintf("%s, and the job may use %d.", room, wanted))
		}
		rows = append(rows, row)
	}
	if job.Environment.PrivateIPs && !subnet.NAT {
		rows = append(rows, diagnostics.Row{
			Label: "Internet",
			Text:  "Workers have no external IP and no Cloud NAT, so they cannot reach hosts such as PyPI or Maven.",
		})
	}
	return rows
}

func subnetCommand(verb string, p diagnostics.Placement, flags ...string) string {
	subnet := []string{p.Subnet, "--region=" + p.Region, "--project=" + p.Project}
	return command("gcloud compute networks subnets "+verb, append(subnet, flags...)...)
}

// googleAccess tests whether the job's VMs can reach Google's APIs.
func googleAccess(e diagnostics.Evidence, label string) possibleCause {
	placement, known := e.Placement()
	subnet := e.Probes.Subnet
	const unnamed = "the job does not name its subnet. "
	var route string
	switch {
	case !known:
		return possibleCause{row: uncheckedRow(label, unnamed+"Without external IPs, it needs Private Google Access")}
	case subnet == nil:
		byHand := subnetCommand("describe", placement)
		return possibleCause{row: notChecked(e, diagnostics.NeedSubnet, label, "the subnet was not read", byHand)}
	case subnet.PrivateGoogleAccess:
		route = "subnet " + placement.Subnet + " has Private Google Access"
	case subnet.NAT:
		route = "subnet " + placement.Subnet + " has Cloud NAT"
	case !placement.PrivateIPs:
		route = "the VMs have external IPs"
	}
	switch {
	case route != "" && placement.Assumed:
		return possibleCause{row: uncheckedRow(label, unnamed+"If it is set up like the last good run, "+route)}
	case route != "":
		return possibleCause{row: verdictRow(false, label, "There is a route: "+route+".")}
	}
	row := diagnostics.Row{
		Label: label,
		Text: "The VMs have no external IP, and subnet " + placement.Subnet + " has neither Private Google Access " +
			"nor Cloud NAT.",
	}
	return weakenIfAssumed(placement, proven(row, compute, diagnostics.Finding{
		Rule:     "subnet-without-google-access",
		Category: diagnostics.Network,
		Subject:  placement.Subnet,
		Docs:     networkDocs,
		Title:    "Subnet " + placement.Subnet + " has no Private Google Access, so the job's VMs cannot reach Google",
		Fixes: []diagnostics.Fix{{
			Text:    "Turn on Private Google Access for the subnet.",
			Command: subnetCommand("update", placement, "--enable-private-ip-google-access"),
		}},
	}))
}

// weakenIfAssumed turns a proof into a cause of medium confidence if the subnet is only that of the last good run.
func weakenIfAssumed(placement diagnostics.Placement, cause possibleCause) possibleCause {
	if placement.Assumed {
		cause.row.Text += " This assumes that the job is set up like the last good run."
		cause.finding.Role, cause.finding.Confidence = diagnostics.Cause, diagnostics.Medium
		cause.finding.Evidence[0].Text = cause.row.Text
	}
	return cause
}

// workerPorts checks whether the firewall stops workers from reaching each other on ports 12345 and 12346.
func workerPorts(e diagnostics.Evidence, placement diagnostics.Placement) possibleCause {
	const label = "Ports 12345 and 12346 blocked"
	if e.Probes.Subnet == nil {
		return possibleCause{row: notChecked(e, diagnostics.NeedSubnet, label, "the job's network is not known", "")}
	}
	name := e.Probes.Subnet.Network
	where := []string{"--network=" + name, "--project=" + placement.Project}
	byHand := command("gcloud compute networks get-effective-firewalls", name, where[1])
	if e.Probes.Firewall == nil {
		return possibleCause{row: notChecked(e, diagnostics.NeedFirewall, label, "the firewall was not read", byHand)}
	}
	ruling := workerOf(e).peerRuling(e.Probes.Firewall)
	switch {
	case ruling.unsure:
		row := uncheckedRow(label, "rule "+ruling.rule.Name+" may or may not apply to the workers")
		row.Command = byHand
		return possibleCause{row: row}
	case !ruling.rule.Deny:
		return possibleCause{row: verdictRow(false, label, "Rule "+ruling.rule.Name+" allows them.")}
	}
	row := diagnostics.Row{
		Label: label,
		Text:  fmt.Sprintf("No rule in network %s lets workers reach each other on TCP port %d.", name, ruling.port),
	}
	fix := diagnostics.Fix{
		Text: "Allow the two ports between VMs with the dataflow tag.",
		Command: command("gcloud compute firewall-rules create allow-dataflow-workers --direction=INGRESS "+
			"--action=ALLOW --rules=tcp:12345-12346 --source-tags=dataflow --target-tags=dataflow --priority=0",
			where...),
	}
	if denier := ruling.rule; denier.Name != "" {
		row.Text = fmt.Sprintf("Rule %s in %s denies TCP port %d between workers.",
			denier.Name, cmp.Or(denier.Policy, "network "+name), ruling.port)
		fix = diagnostics.Fix{
			Text: "Add a rule that allows TCP ports 12345 and 12346 between workers and comes before " +
				denier.Name + ".",
			Command: byHand,
		}
	}
	if e.Job.Environment.StreamingEngine {
		row.Text += " A job on Streaming Engine rarely needs them."
	}
	return weakenIfAssumed(placement, proven(row, compute, diagnostics.Finding{
		Rule:     "firewall-blocks-workers",
		Category: diagnostics.Network,
		Subject:  name,
		Docs:     guides + "routes-firewall",
		Title:    "The firewall of network " + name + " blocks ports 12345 and 12346 between workers",
		Fixes:    []diagnostics.Fix{fix},
	}))
}
