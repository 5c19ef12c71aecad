package fakegoogle

import (
	"net/http"
	"slices"

	"github.com/flowmedic/flowmedic/diagnostics"
)

const computePath = "/compute/v1/projects/"

// A Network is a VPC network with one subnet.
type Network struct {
	Project, Name            string
	Region, Subnet, Range    string
	PrivateGoogleAccess, NAT bool
	Firewalls                []*Firewall
	Policies                 []*FirewallPolicy
	// PoliciesFirst puts the network's policies before its own rules.
	PoliciesFirst bool
}

func (n Network) url() string {
	return "https://www.googleapis.com" + computePath + n.Project + "/global/networks/" + n.Name
}

// PutNetwork adds a network, or replaces the one with its project and name.
func (s *Server) PutNetwork(network Network) {
	s.locked(func() {
		s.shared.networks = append(
			slices.DeleteFunc(s.shared.networks, func(n Network) bool { return n.url() == network.url() }), network)
	})
}

// SetQuotas sets a region's Compute Engine quotas. Without any, the region warns that they are unavailable.
func (s *Server) SetQuotas(project, region string, quotas ...diagnostics.ComputeQuota) {
	s.locked(func() { s.shared.quotas[project+"/"+region] = quotas })
}

func (s *Server) serveCompute() {
	const project = "GET " + computePath + "{project}"
	s.handle(Compute, "regions.get", project+"/regions/{region}", s.getRegion)
	s.handle(Compute, "routers.list", project+"/regions/{region}/routers", s.listRouters)
	s.handleNetwork(
		"subnetworks.get",
		project+"/regions/{region}/subnetworks/{subnet}",
		func(w http.ResponseWriter, n Network) {
			reply(w, subnetwork{n.Subnet, n.url(), n.Range, n.PrivateGoogleAccess})
		},
	)
	s.handleNetwork("networks.get", project+"/global/networks/{network}", func(w http.ResponseWriter, n Network) {
		order := "AFTER_CLASSIC_FIREWALL"
		if n.PoliciesFirst {
			order = "BEFORE_CLASSIC_FIREWALL"
		}
		reply(w, map[string]string{"name": n.Name, "networkFirewallPolicyEnforcementOrder": order})
	})
	s.handleNetwork(
		"networks.getEffectiveFirewalls",
		project+"/global/networks/{network}/getEffectiveFirewalls",
		func(w http.ResponseWriter, n Network) {
			reply(w, effectiveFirewalls{n.Firewalls, n.Policies})
		},
	)
}

// networksFor returns the networks that agree with each part of the request's path.
func (s *Server) networksFor(r *http.Request) (networks []Network) {
	s.locked(func() { networks = slices.Clone(s.shared.networks) })
	return slices.DeleteFunc(networks, func(n Network) bool {
		differs := func(part, value string) bool { return r.PathValue(part) != "" && r.PathValue(part) != value }
		return differs("project", n.Project) || differs("network", n.Name) || differs("region", n.Region) ||
			differs("subnet", n.Subnet)
	})
}

// handleNetwork adds a Compute Engine method about the network or subnet in its path, which answers 404 if there is
// none.
func (s *Server) handleNetwork(method, pattern string, handler func(http.ResponseWriter, Network)) {
	s.handle(Compute, method, pattern, func(w http.ResponseWriter, r *http.Request) {
		if networks := s.networksFor(r); len(networks) > 0 {
			handler(w, networks[0])
		} else {
			fail(w, http.StatusNotFound, "no such network or subnet")
		}
	})
}

func (s *Server) listRouters(w http.ResponseWriter, r *http.Request) {
	var routers []router
	for _, n := range s.networksFor(r) {
		if n.NAT {
			nat := map[string]string{"sourceSubnetworkIpRangesToNat": "ALL_SUBNETWORKS_ALL_IP_RANGES"}
			routers = append(routers, router{n.url(), []map[string]string{nat}})
		}
	}
	reply(w, map[string][]router{"items": routers})
}

func (s *Server) getRegion(w http.ResponseWriter, r *http.Request) {
	found := region{Name: r.PathValue("region")}
	s.locked(func() { found.Quotas = s.shared.quotas[r.PathValue("project")+"/"+found.Name] })
	if len(found.Quotas) == 0 {
		found.Warning = map[string]string{"code": "QUOTA_INFO_UNAVAILABLE"}
	}
	reply(w, found)
}
