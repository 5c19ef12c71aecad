package gcp

import (
	"context"
	"errors"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics"
)

// The types in this file hold the fields that are used of Compute Engine's answers, under the API's own names.

// getCompute reads a resource, given by its path below the project. Jobs that ask at about one time share the answer.
func getCompute[Reply any](ctx context.Context, p probe, project, resource string) (none Reply, err error) {
	if err := validatePart("project", project); err != nil {
		return none, err
	}
	resource = "/compute/v1/projects/" + project + "/" + resource
	return shared(ctx, p, resource, func(ctx context.Context) (Reply, error) {
		return getJSON[Reply](ctx, p.client, project, "compute.googleapis.com", resource)
	})
}

func (p probe) quotas(ctx context.Context, job diagnostics.JobRef) ([]diagnostics.ComputeQuota, error) {
	if err := validate(job); err != nil {
		return nil, err
	}
	type region struct {
		Quotas             []diagnostics.ComputeQuota
		QuotaStatusWarning *struct{}
	}
	found, err := getCompute[region](ctx, p, job.Project, "regions/"+url.PathEscape(job.Region))
	if err != nil {
		return nil, err
	}
	if found.QuotaStatusWarning != nil {
		return nil, errors.New("they are not available from Compute Engine just now")
	}
	return append([]diagnostics.ComputeQuota{}, found.Quotas...), nil
}

type subnetwork struct {
	Name, Network, IPCIDRRange string
	PrivateIPGoogleAccess      bool
}

// subnet reads a subnet, and the region's routers to learn whether it has Cloud NAT.
// The error is errNoSubnet if the placement names none.
func (p probe) subnet(ctx context.Context, at diagnostics.Placement) (*diagnostics.Subnet, error) {
	if at.Subnet == "" {
		return nil, errNoSubnet
	}
	region := "regions/" + url.PathEscape(at.Region)
	found, err := getCompute[subnetwork](ctx, p, at.Project, region+"/subnetworks/"+url.PathEscape(at.Subnet))
	if err != nil {
		return nil, err
	}
	subnet := &diagnostics.Subnet{
		Network: path.Base(found.Network), Range: found.IPCIDRRange, PrivateGoogleAccess: found.PrivateIPGoogleAccess,
	}
	type routerList struct {
		Items         []router
		NextPageToken string
	}
	query := ""
	for range maxPages {
		page, err := getCompute[routerList](ctx, p, at.Project, region+"/routers"+query)
		if err != nil {
			return nil, err
		}
		subnet.NAT = slices.ContainsFunc(page.Items, func(r router) bool { return r.translates(found) })
		if subnet.NAT || page.NextPageToken == "" {
			return subnet, nil
		}
		query = "?pageToken=" + url.QueryEscape(page.NextPageToken)
	}
	return nil, ErrIncomplete
}

type router struct {
	Network string
	NATs    []natGateway
}

// translates reports whether the router has a public NAT gateway for the subnet's primary range.
func (r router) translates(subnet subnetwork) bool {
	return r.Network == subnet.Network && slices.ContainsFunc(r.NATs, func(nat natGateway) bool {
		return nat.Type != "PRIVATE" && nat.serves(subnet)
	})
}

type natGateway struct {
	Type, SourceSubnetworkIPRangesToNAT string
	Subnetworks                         []struct {
		Name                string
		SourceIPRangesToNAT []string
	}
}

// serves reports whether the gateway covers the subnet's primary range.
func (n natGateway) serves(subnet subnetwork) bool {
	for _, listed := range n.Subnetworks {
		ranges := listed.SourceIPRangesToNAT
		hasPrimary := len(ranges) == 0 ||
			slices.Contains(ranges, "ALL_IP_RANGES") || slices.Contains(ranges, "PRIMARY_IP_RANGE")
		if path.Base(listed.Name) == subnet.Name && hasPrimary {
			return true
		}
	}
	return strings.HasPrefix(n.SourceSubnetworkIPRangesToNAT, "ALL_SUBNETWORKS")
}
