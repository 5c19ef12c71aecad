package checks

import (
	"cmp"
	"net/netip"
	"slices"
	"strconv"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics"
)

// workerToWorkerPorts are the TCP ports on which Dataflow's workers talk to each other.
var workerToWorkerPorts = []int{12345, 12346}

// A worker is a job's VM as a firewall sees it. Workers talk to each other, so it is both ends of a connection.
type worker struct {
	tags    []string
	account string
	subnet  netip.Prefix
}

// A ruling is the rule that decides a connection. A denial without a name is the network's implied one.
type ruling struct {
	rule   diagnostics.FirewallRule
	port   int
	unsure bool
}

// A match says whether a rule selects the workers.
type match int

const (
	never match = iota
	perhaps
	always
)

// workerOf returns the job's VM as a firewall sees it. e.Probes.Subnet must not be nil.
func workerOf(e diagnostics.Evidence) worker {
	w := worker{tags: []string{"dataflow"}, account: e.Job.Environment.ServiceAccount}
	w.subnet, _ = netip.ParsePrefix(e.Probes.Subnet.Range) // if it is malformed, no rule's range will contain it
	for experiment := range strings.SplitSeq(e.Job.Options["experiments"], ",") {
		if tags, found := strings.CutPrefix(experiment, "use_network_tags="); found {
			w.tags = append(w.tags, strings.Split(tags, ";")...)
		}
	}
	return w
}

// peerRuling tests Dataflow's two worker ports, outbound and inbound.
// It returns the first ruling that denies or is unsure, or else the last, which allows inbound traffic.
func (w worker) peerRuling(rules []diagnostics.FirewallRule) (last ruling) {
	for _, port := range workerToWorkerPorts {
		for _, egress := range []bool{true, false} {
			if last = w.rulingOn(rules, port, egress); last.rule.Deny || last.unsure {
				return last
			}
		}
	}
	return last
}

// rulingOn finds the rule that decides a connection. The rules are in the order in which the firewall tries them.
// The ruling is unsure if an earlier rule that may apply would decide otherwise.
func (w worker) rulingOn(rules []diagnostics.FirewallRule, port int, egress bool) ruling {
	decider := diagnostics.FirewallRule{Deny: !egress} // the network's implied rule
	var doubtful []diagnostics.FirewallRule
	var skippedPolicy string
	for _, rule := range rules {
		isSkipped := skippedPolicy != "" && rule.Policy == skippedPolicy
		if rule.Egress != egress || !coversPort(rule.Ports, port) || isSkipped {
			continue
		}
		selected := w.selectedBy(rule)
		if selected == always && !rule.Delegates {
			decider = rule
			break
		}
		if selected == always {
			skippedPolicy = rule.Policy
		} else if selected == perhaps && !rule.Delegates {
			doubtful = append(doubtful, rule)
		}
	}
	disagrees := func(rule diagnostics.FirewallRule) bool { return rule.Deny != decider.Deny }
	if i := slices.IndexFunc(doubtful, disagrees); i >= 0 {
		return ruling{rule: doubtful[i], port: port, unsure: true}
	}
	return ruling{rule: decider, port: port}
}

// selectedBy says whether the workers are at both ends of the connections that a rule is about.
func (w worker) selectedBy(rule diagnostics.FirewallRule) match {
	anyOf := func(selectors []string) match {
		best := never
		for _, selector := range selectors {
			best = max(best, w.matchSelector(selector))
		}
		return best
	}
	targets, peers := always, always
	if len(rule.Targets) > 0 {
		targets = anyOf(rule.Targets)
	}
	if len(rule.Peers) > 0 {
		peers = anyOf(rule.Peers)
	}
	if rule.Opaque {
		return min(targets, perhaps)
	}
	return min(targets, peers)
}

// matchSelector says whether a rule's selector, which is a range, an address, an account or a tag, picks the workers.
func (w worker) matchSelector(selector string) match {
	prefix, err := netip.ParsePrefix(selector)
	if address, addressErr := netip.ParseAddr(selector); addressErr == nil {
		prefix, err = netip.PrefixFrom(address, address.BitLen()), nil
	}
	overlaps := err == nil && prefix.Overlaps(w.subnet)
	switch {
	case overlaps && prefix.Bits() <= w.subnet.Bits(), selector == w.account, slices.Contains(w.tags, selector):
		return always
	case overlaps, w.account == "" && strings.Contains(selector, "@"):
		return perhaps
	}
	return never
}

// coversPort reports whether the port is among ports and ranges such as "22" and "0-65535".
func coversPort(ports []string, port int) bool {
	return slices.ContainsFunc(ports, func(span string) bool {
		from, to, _ := strings.Cut(span, "-")
		low, _ := strconv.Atoi(from)
		high, _ := strconv.Atoi(cmp.Or(to, from))
		return low <= port && port <= high
	})
}
