package fakegoogle

import "github.com/flowmedic/flowmedic/diagnostics"

// A Firewall is a VPC firewall rule, as Compute Engine writes it.
type Firewall struct {
	Name                  string   `json:"name"`
	Direction             string   `json:"direction,omitempty"`
	Priority              int64    `json:"priority"`
	Disabled              bool     `json:"disabled,omitempty"`
	Allowed               []*Ports `json:"allowed,omitempty"`
	Denied                []*Ports `json:"denied,omitempty"`
	SourceRanges          []string `json:"sourceRanges,omitempty"`
	SourceTags            []string `json:"sourceTags,omitempty"`
	TargetTags            []string `json:"targetTags,omitempty"`
	TargetServiceAccounts []string `json:"targetServiceAccounts,omitempty"`
}

// Ports are those of one protocol that a Firewall allows or denies. None means all.
type Ports struct {
	IPProtocol string   `json:"IPProtocol"`
	Ports      []string `json:"ports,omitempty"`
}

// A FirewallPolicy has the Type "HIERARCHY" or "NETWORK".
type FirewallPolicy struct {
	Name  string       `json:"name"`
	Type  string       `json:"type"`
	Rules []PolicyRule `json:"rules"`
}

// A PolicyRule has the Action "allow", "deny" or "goto_next".
type PolicyRule struct {
	Action    string      `json:"action"`
	Direction string      `json:"direction"`
	Priority  int         `json:"priority"`
	Match     PolicyMatch `json:"match"`
}

// A PolicyMatch is the traffic that a PolicyRule applies to. Each of Layer4 has an "ipProtocol".
type PolicyMatch struct {
	SourceRanges []string            `json:"srcIpRanges"`
	Layer4       []map[string]string `json:"layer4Configs"`
}

type effectiveFirewalls struct {
	Firewalls []*Firewall       `json:"firewalls,omitempty"`
	Policies  []*FirewallPolicy `json:"firewallPolicys,omitempty"`
}

type subnetwork struct {
	Name                string `json:"name"`
	Network             string `json:"network"`
	Range               string `json:"ipCidrRange"`
	PrivateGoogleAccess bool   `json:"privateIpGoogleAccess"`
}

type router struct {
	Network string              `json:"network"`
	NATs    []map[string]string `json:"nats"`
}

type region struct {
	Name    string                     `json:"name"`
	Quotas  []diagnostics.ComputeQuota `json:"quotas,omitempty"`
	Warning map[string]string          `json:"quotaStatusWarning,omitempty"`
}
