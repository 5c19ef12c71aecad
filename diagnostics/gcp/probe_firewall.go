package gcp

import (
	"cmp"
	"context"
	"net/url"
	"path"
	"slices"
	"strconv"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/sorting"
)

// The types in this file hold the fields that are used of Compute Engine's answers, under the API's own names.

// firewall lists rules in the order in which Compute Engine tries them: the organization's and folders' policies,
// then the network's own rules and its policies, in whichever order the network has chosen.
func (p probe) firewall(
	ctx context.Context, project string, subnet *diagnostics.Subnet,
) ([]diagnostics.FirewallRule, error) {
	if subnet == nil {
		return nil, errNoSubnet
	}
	type effectiveFirewalls struct {
		Firewalls       []vpcRule
		FirewallPolicys []firewallPolicy
	}
	resource := "global/networks/" + url.PathEscape(subnet.Network)
	effective, err := getCompute[effectiveFirewalls](ctx, p, project, resource+"/getEffectiveFirewalls")
	if err != nil {
		return nil, err
	}
	before, after := []diagnostics.FirewallRule{}, []diagnostics.FirewallRule{}
	for _, policy := range effective.FirewallPolicys {
		if policy.Type == "HIERARCHY" {
			before = append(before, policy.rules(subnet.Network)...)
		} else {
			after = append(after, policy.rules(subnet.Network)...)
		}
	}
	if len(after) > 0 {
		network, err := getCompute[struct{ NetworkFirewallPolicyEnforcementOrder string }](ctx, p, project, resource)
		if err != nil {
			return nil, err
		}
		if network.NetworkFirewallPolicyEnforcementOrder == "BEFORE_CLASSIC_FIREWALL" {
			before, after = append(before, after...), nil
		}
	}
	return append(append(before, vpcRules(effective.Firewalls)...), after...), nil
}

type vpcRule struct {
	Name, Direction                   string
	Priority                          int
	Disabled                          bool
	Allowed, Denied                   []protocolPorts
	TargetTags, TargetServiceAccounts []string
	SourceTags, SourceServiceAccounts []string
	SourceRanges, DestinationRanges   []string
}

// vpcRules converts a network's enabled rules that cover TCP, in the order in which they are tried.
func vpcRules(all []vpcRule) (rules []diagnostics.FirewallRule) {
	inOrder := sorting.Sorted(slices.Values(all), func(a, b vpcRule) int {
		// A denial wins a tie.
		return cmp.Or(cmp.Compare(a.Priority, b.Priority), cmp.Compare(len(b.Denied), len(a.Denied)))
	})
	for _, from := range inOrder {
		rule := diagnostics.FirewallRule{
			Name: from.Name, Egress: from.Direction == "EGRESS", Deny: len(from.Denied) > 0,
			Ports:   tcpPorts(slices.Concat(from.Allowed, from.Denied)),
			Targets: slices.Concat(from.TargetTags, from.TargetServiceAccounts),
			Peers:   slices.Concat(from.SourceRanges, from.SourceTags, from.SourceServiceAccounts),
			Opaque:  len(from.DestinationRanges) > 0,
		}
		if rule.Egress {
			rule.Peers, rule.Opaque = from.DestinationRanges, len(from.SourceRanges) > 0
		}
		if !from.Disabled && len(rule.Ports) > 0 {
			rules = append(rules, rule)
		}
	}
	return rules
}

type firewallPolicy struct {
	Name, ShortName, Type string
	Rules                 []policyRule
}

type policyRule struct {
	RuleName, Direction, Action            string
	Priority                               int
	Disabled                               bool
	TargetResources, TargetServiceAccounts []string
	TargetSecureTags                       []struct{}
	Match                                  struct {
		Layer4Configs                                    []protocolPorts
		SrcIPRanges, DestIPRanges                        []string
		SrcAddressGroups, DestAddressGroups, SrcNetworks []string
		SrcSecureTags                                    []struct{}
		SrcNetworkType, DestNetworkType                  string
		SrcNetworkContext, DestNetworkContext            string
	}
}

// rules converts, in order of priority, the policy's enabled rules that could match the network's workers.
func (p firewallPolicy) rules(network string) (rules []diagnostics.FirewallRule) {
	byPriority := func(a, b policyRule) int { return cmp.Compare(a.Priority, b.Priority) }
	for _, from := range sorting.Sorted(slices.Values(p.Rules), byPriority) {
		rule := diagnostics.FirewallRule{
			Name: cmp.Or(from.RuleName, strconv.Itoa(from.Priority)), Policy: "policy " + cmp.Or(p.ShortName, p.Name),
			Egress: from.Direction == "EGRESS", Deny: from.Action == "deny", Delegates: from.Action == "goto_next",
			Ports: tcpPorts(from.Match.Layer4Configs), Targets: from.TargetServiceAccounts,
			Peers: from.Match.SrcIPRanges, Opaque: from.isOpaque(),
		}
		if rule.Egress {
			rule.Peers = from.Match.DestIPRanges
		}
		// Without ranges, a rule selects by country, domain or threat list, none of which is a worker.
		mayMatchWorkers := len(rule.Ports) > 0 && (len(rule.Peers) > 0 || rule.Opaque)
		if mayMatchWorkers && !from.Disabled && from.appliesTo(network) {
			rules = append(rules, rule)
		}
	}
	return rules
}

func (r policyRule) appliesTo(network string) bool {
	isNetwork := func(target string) bool { return path.Base(target) == network }
	return len(r.TargetResources) == 0 || slices.ContainsFunc(r.TargetResources, isNetwork)
}

// isOpaque reports whether the rule selects by something that cannot be read here.
func (r policyRule) isOpaque() bool {
	match := r.Match
	byTag := len(r.TargetSecureTags)+len(match.SrcSecureTags) > 0
	byGroup := len(match.SrcAddressGroups)+len(match.DestAddressGroups)+len(match.SrcNetworks) > 0
	byNetworkKind := match.SrcNetworkType+match.DestNetworkType+match.SrcNetworkContext+match.DestNetworkContext != ""
	return byTag || byGroup || byNetworkKind
}

type protocolPorts struct {
	IPProtocol string
	Ports      []string
}

func tcpPorts(all []protocolPorts) (ports []string) {
	for _, entry := range all {
		switch {
		case !slices.Contains([]string{"tcp", "6", "all"}, entry.IPProtocol):
		case len(entry.Ports) == 0:
			ports = append(ports, "0-65535")
		default:
			ports = append(ports, entry.Ports...)
		}
	}
	return ports
}
