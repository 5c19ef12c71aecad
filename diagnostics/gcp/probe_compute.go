package gcp

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"google.golang.org/api/compute/v1"

	"github.com/flowmedic/flowmedic/diagnostics"
)

// askCompute makes a shared read of Compute Engine. The key names the question within the project.
func askCompute[T any](ctx context.Context, p probe, project, key string, read func(context.Context, *compute.Service) (T, error)) (none T, err error) {
	if err := validatePart("project", project); err != nil {
		return none, err
	}
	api, err := service(p.client, compute.NewService, "/compute/v1/")
	if err != nil {
		return none, err
	}
	return shared(ctx, p, project+" "+key, func(ctx context.Context) (T, error) {
		return call(ctx, p.client, project, func(ctx context.Context) (T, error) { return read(ctx, api) })
	})
}

func (p probe) quotas(ctx context.Context, job diagnostics.JobRef) ([]diagnostics.ComputeQuota, error) {
	return askCompute(ctx, p, job.Project, "quotas "+job.Region, func(ctx context.Context, api *compute.Service) ([]diagnostics.ComputeQuota, error) {
		region, err := api.Regions.Get(job.Project, job.Region).Context(ctx).Do()
		if err != nil {
			return nil, err
		}
		if region.QuotaStatusWarning != nil {
			return nil, errors.New("they are not available from Compute Engine just now")
		}
		quotas := []diagnostics.ComputeQuota{}
		for _, quota := range region.Quotas {
			quotas = append(quotas, diagnostics.ComputeQuota{Metric: quota.Metric, Limit: quota.Limit, Usage: quota.Usage})
		}
		return quotas, nil
	})
}

func (p probe) subnet(ctx context.Context, at diagnostics.Placement) (*diagnostics.Subnet, error) {
	if at.Subnet == "" {
		return nil, errNoSubnet
	}
	return askCompute(ctx, p, at.Project, "subnet "+at.Region+"/"+at.Subnet, func(ctx context.Context, api *compute.Service) (*diagnostics.Subnet, error) {
		found, err := api.Subnetworks.Get(at.Project, at.Region, at.Subnet).Context(ctx).Do()
		if err != nil {
			return nil, err
		}
		subnet := &diagnostics.Subnet{Network: path.Base(found.Network), Range: found.IpCidrRange, PrivateGoogleAccess: found.PrivateIpGoogleAccess}
		err = api.Routers.List(at.Project, at.Region).Pages(ctx, func(page *compute.RouterList) error {
			subnet.NAT = subnet.NAT || slices.ContainsFunc(page.Items, func(router *compute.Router) bool { return translates(router, found) })
			return nil
		})
		if err != nil {
			return nil, err
		}
		return subnet, nil
	})
}

// translates reports whether the router has a public NAT gateway for the subnet's primary range.
func translates(router *compute.Router, subnet *compute.Subnetwork) bool {
	listed := func(entry *compute.RouterNatSubnetworkToNat) bool {
		primary := func(ranges string) bool { return ranges == "ALL_IP_RANGES" || ranges == "PRIMARY_IP_RANGE" }
		return path.Base(entry.Name) == subnet.Name && (len(entry.SourceIpRangesToNat) == 0 || slices.ContainsFunc(entry.SourceIpRangesToNat, primary))
	}
	return router.Network == subnet.Network && slices.ContainsFunc(router.Nats, func(nat *compute.RouterNat) bool {
		return nat.Type != "PRIVATE" && (strings.HasPrefix(nat.SourceSubnetworkIpRangesToNat, "ALL_SUBNETWORKS") || slices.ContainsFunc(nat.Subnetworks, listed))
	})
}

// firewall lists rules in the order in which Compute Engine tries them: the organization's and folders' policies,
// then the network's own rules and its policies, in whichever order the network has chosen.
func (p probe) firewall(ctx context.Context, project string, subnet *diagnostics.Subnet) ([]diagnostics.FirewallRule, error) {
	if subnet == nil {
		return nil, errNoSubnet
	}
	return askCompute(ctx, p, project, "firewall "+subnet.Network, func(ctx context.Context, api *compute.Service) ([]diagnostics.FirewallRule, error) {
		effective, err := api.Networks.GetEffectiveFirewalls(project, subnet.Network).Context(ctx).Do()
		if err != nil {
			return nil, err
		}
		inherited, own := []diagnostics.FirewallRule{}, []diagnostics.FirewallRule{}
		for _, policy := range effective.FirewallPolicys {
			if policy.Type == "HIERARCHY" {
				inherited = append(inherited, policyRules(policy, subnet.Network)...)
			} else {
				own = append(own, policyRules(policy, subnet.Network)...)
			}
		}
		if len(own) > 0 {
			network, err := api.Networks.Get(project, subnet.Network).Context(ctx).Do()
			if err != nil {
				return nil, err
			}
			if network.NetworkFirewallPolicyEnforcementOrder == "BEFORE_CLASSIC_FIREWALL" {
				inherited, own = append(inherited, own...), nil
			}
		}
		return append(append(inherited, vpcRules(effective.Firewalls)...), own...), nil
	})
}

func vpcRules(firewalls []*compute.Firewall) (rules []diagnostics.FirewallRule) {
	slices.SortStableFunc(firewalls, func(a, b *compute.Firewall) int {
		return cmp.Or(cmp.Compare(a.Priority, b.Priority), cmp.Compare(len(b.Denied), len(a.Denied))) // a denial wins a tie
	})
	for _, from := range firewalls {
		rule := diagnostics.FirewallRule{
			Name: from.Name, Egress: from.Direction == "EGRESS", Deny: len(from.Denied) > 0,
			Targets: slices.Concat(from.TargetTags, from.TargetServiceAccounts),
			Peers:   slices.Concat(from.SourceRanges, from.SourceTags, from.SourceServiceAccounts),
			Opaque:  from.Direction != "EGRESS" && len(from.DestinationRanges) > 0,
		}
		if rule.Egress {
			rule.Peers, rule.Opaque = from.DestinationRanges, len(from.SourceRanges) > 0
		}
		for _, allowed := range from.Allowed {
			rule.Ports = append(rule.Ports, tcpPorts(allowed.IPProtocol, allowed.Ports)...)
		}
		for _, denied := range from.Denied {
			rule.Ports = append(rule.Ports, tcpPorts(denied.IPProtocol, denied.Ports)...)
		}
		if !from.Disabled && len(rule.Ports) > 0 {
			rules = append(rules, rule)
		}
	}
	return rules
}

func policyRules(policy *compute.NetworksGetEffectiveFirewallsResponseEffectiveFirewallPolicy, network string) (rules []diagnostics.FirewallRule) {
	slices.SortStableFunc(policy.Rules, func(a, b *compute.FirewallPolicyRule) int { return cmp.Compare(a.Priority, b.Priority) })
	for _, from := range policy.Rules {
		match := from.Match
		elsewhere := len(from.TargetResources) > 0 && !slices.ContainsFunc(from.TargetResources, func(url string) bool { return path.Base(url) == network })
		if from.Disabled || match == nil || elsewhere {
			continue
		}
		rule := diagnostics.FirewallRule{
			Name: cmp.Or(from.RuleName, fmt.Sprint(from.Priority)), Policy: "policy " + cmp.Or(policy.ShortName, policy.Name),
			Egress: from.Direction == "EGRESS", Deny: from.Action == "deny", Delegates: from.Action == "goto_next",
			Targets: from.TargetServiceAccounts, Peers: match.SrcIpRanges,
			Opaque: len(from.TargetSecureTags)+len(match.SrcSecureTags)+len(match.SrcAddressGroups)+len(match.DestAddressGroups)+len(match.SrcNetworks) > 0 ||
				match.SrcNetworkType+match.DestNetworkType+match.SrcNetworkContext+match.DestNetworkContext != "",
		}
		if rule.Egress {
			rule.Peers = match.DestIpRanges
		}
		for _, layer4 := range match.Layer4Configs {
			rule.Ports = append(rule.Ports, tcpPorts(layer4.IpProtocol, layer4.Ports)...)
		}
		// Without ranges, a rule selects by country, domain or threat list, none of which is a worker.
		if len(rule.Ports) > 0 && (len(rule.Peers) > 0 || rule.Opaque) {
			rules = append(rules, rule)
		}
	}
	return rules
}

func tcpPorts(protocol string, ports []string) []string {
	switch {
	case protocol != "tcp" && protocol != "6" && protocol != "all":
		return nil
	case len(ports) == 0:
		return []string{"0-65535"}
	}
	return ports
}
