package diagnostics

import (
	"cmp"
	"strings"
	"time"

	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

// The needs that fill Probes.
const (
	NeedImage      Need = "image"
	NeedAccess     Need = "access"
	NeedSubnet     Need = "subnet"
	NeedFirewall   Need = "firewall"
	NeedQuotas     Need = "compute-quotas"
	NeedAPIQuotas  Need = "api-quotas"
	NeedStragglers Need = "stragglers"
)

// NeedLastGood fills Evidence.LastGood.
const NeedLastGood Need = "last-good"

// Probes are the answers to read-only questions about a job's surroundings. A nil field was not read.
type Probes struct {
	Image      *Image          `json:"image,omitempty"`
	Access     []Access        `json:"access,omitzero"`
	Subnet     *Subnet         `json:"subnet,omitempty"`
	Firewall   []FirewallRule  `json:"firewall,omitzero"`
	Quotas     []ComputeQuota  `json:"quotas,omitzero"`
	APIQuotas  []ExceededQuota `json:"apiQuotas,omitzero"`
	Stragglers []Straggler     `json:"stragglers,omitzero"`
	// Usual holds the signatures of what the pipeline logged while it was well.
	Usual []string `json:"usual,omitzero"`
}

// An Image is what a registry says of a container image.
type Image struct {
	Name    string `json:"name"`
	Missing bool   `json:"missing,omitempty"`
	Digest  string `json:"digest,omitempty"`
	// Entrypoint is the program that the image starts, without its arguments, which may hold secrets.
	Entrypoint    string   `json:"entrypoint,omitempty"`
	Architectures []string `json:"architectures,omitempty"`
	// Bytes is the compressed size.
	Bytes int64 `json:"bytes,omitempty"`
}

// Access is whether the job's account holds one permission. Neither flag is set if IAM could not tell.
type Access struct {
	Permission string `json:"permission"`
	// Resource is a full resource name, such as "//storage.googleapis.com/projects/_/buckets/b".
	Resource string `json:"resource"`
	Granted  bool   `json:"granted,omitempty"`
	Denied   bool   `json:"denied,omitempty"`
}

// A Subnet is where a job's VMs get their addresses.
type Subnet struct {
	Network             string `json:"network"`
	Range               string `json:"range"`
	PrivateGoogleAccess bool   `json:"privateGoogleAccess"`
	// NAT is whether a Cloud NAT gateway serves the subnet.
	NAT bool `json:"nat"`
}

// A FirewallRule is an enabled VPC or policy rule. A network's rules are listed in the order in which they are tried.
type FirewallRule struct {
	Name   string `json:"name"`
	Egress bool   `json:"egress,omitempty"`
	Deny   bool   `json:"deny,omitempty"`
	// Policy names the firewall policy, if the rule is in one.
	// Delegates means that a match skips the rest of that policy.
	Policy    string `json:"policy,omitempty"`
	Delegates bool   `json:"delegates,omitempty"`
	// Ports are TCP ports and ranges, such as "22" and "0-65535".
	Ports []string `json:"ports"`
	// Targets are network tags and service accounts. Without any, the rule applies to every VM.
	Targets []string `json:"targets,omitempty"`
	// Peers are the address ranges, tags and service accounts at the other end.
	Peers []string `json:"peers,omitempty"`
	// Opaque is set if the rule also selects by something that cannot be read here, such as a secure tag.
	Opaque bool `json:"opaque,omitempty"`
}

// A ComputeQuota is one of a region's Compute Engine quotas, as it stands now.
type ComputeQuota struct {
	Metric string  `json:"metric"`
	Limit  float64 `json:"limit"`
	Usage  float64 `json:"usage"`
}

// An ExceededQuota is a Pub/Sub or BigQuery quota that the project ran into.
type ExceededQuota struct {
	Service string    `json:"service"`
	Metric  string    `json:"metric"`
	Last    time.Time `json:"last"`
}

// A Straggler counts the work items of a stage that are far slower than the rest.
type Straggler struct {
	Stage string `json:"stage"`
	Count int64  `json:"count"`
	// Causes are Dataflow's words, such as "HOT_KEY".
	Causes []string `json:"causes,omitempty"`
}

// A Launch is what a Flex Template launch ran, as whom, and where it had to write.
// Each field is "" or has been validated, so it is safe in a URL.
type Launch struct {
	Image, Account, Bucket string
	// Timeout is the polling timeout that the job logged, if it did.
	Timeout *Event
}

const (
	imagePattern   = `[a-z0-9][a-z0-9.-]*(?::\d+)?(?:/[a-z0-9][a-z0-9._-]*)+(?::\w[\w.-]*)?(?:@sha256:[0-9a-f]{64})?`
	accountPattern = `[a-z0-9][a-z0-9-]*@[a-z0-9.-]+\.gserviceaccount\.com`
	namePattern    = `[a-z0-9][a-z0-9-]*`
	projectPattern = `[a-z0-9][a-z0-9.:-]*`
)

var (
	loggedImage   = lazyregexp.New(`(?:Image URL:|pull container image) (` + imagePattern + `)(?:\s|$)`)
	loggedAccount = lazyregexp.New(`Service account:? (` + accountPattern + `)(?:\s|$)`)
	loggedBucket  = lazyregexp.New(`gs://([a-z0-9][a-z0-9._-]+)/(?:\S*/)?template_launches/`)
	wholeImage    = lazyregexp.New(`^(` + imagePattern + `)$`)
	wholeAccount  = lazyregexp.New(`^(` + accountPattern + `)$`)
	subnetPath    = lazyregexp.New(
		`(?:^|/)(?:projects/(` + projectPattern + `)/)?regions/(` + namePattern + `)/subnetworks/(` +
			namePattern + `)$`)
	networkPath = lazyregexp.New(`^(?:.*?projects/(` + projectPattern + `)/global/networks/)?(` +
		namePattern + `)$`)
)

// Launch reads the launch from the service's own messages, since a job that never launched describes none of it.
func (e Evidence) Launch() Launch {
	var launch Launch
	for i, event := range e.Events {
		if event.Log != "job-message" && event.Log != "" {
			continue // a pipeline can write anything to its other logs
		}
		if launch.Bucket == "" && strings.Contains(event.Text, "/template_launches/") {
			launch.Bucket = firstGroup(loggedBucket, event.Text)
		}
		if strings.Contains(event.Text, "Timeout in polling result file") {
			launch.Timeout = &e.Events[i]
			launch.Image, launch.Account = firstGroup(loggedImage, event.Text), firstGroup(loggedAccount, event.Text)
		}
	}
	launch.Account = cmp.Or(launch.Account, firstGroup(wholeAccount, e.Job.Environment.ServiceAccount))
	return launch
}

// Image is the job's custom worker image, or else the template image that a failed launch named.
func (e Evidence) Image() string {
	return cmp.Or(e.Launch().Image, firstGroup(wholeImage, e.Job.Environment.Image))
}

// firstGroup returns the first group of the pattern's match in text, or "" if there is no match.
func firstGroup(pattern *lazyregexp.Regexp, text string) string {
	if match := pattern.FindStringSubmatch(text); match != nil {
		return match[1]
	}
	return ""
}

// A Placement is the subnet that a job's VMs use. In a Shared VPC its project is the host project.
type Placement struct {
	Project, Region, Subnet string
	PrivateIPs              bool
	// Assumed is set if the job does not say, and this is where the pipeline last ran well.
	Assumed bool
}

// Placement returns the job's subnet, or else its last good run's. It reports false if neither is known.
func (e Evidence) Placement() (Placement, bool) {
	if placement, known := placementOf(e.Job); known || e.LastGood == nil {
		return placement, known
	}
	placement, known := placementOf(e.LastGood.Job)
	placement.Assumed = true
	return placement, known
}

// placementOf returns the subnet that a job names or implies, and whether its project, region and name are all known.
func placementOf(job Job) (Placement, bool) {
	env := job.Environment
	placement := Placement{Project: job.Project, Region: job.Region, PrivateIPs: env.PrivateIPs}
	if match := subnetPath.FindStringSubmatch(env.Subnetwork); match != nil {
		placement.Project, placement.Region, placement.Subnet = cmp.Or(match[1], job.Project), match[2], match[3]
	} else if described := env.Network != "" || env.MachineType != ""; described && env.Subnetwork == "" {
		// Only an auto-mode network can be used without a subnet, and it names its subnets after itself.
		if match := networkPath.FindStringSubmatch(cmp.Or(env.Network, "default")); match != nil {
			placement.Project, placement.Subnet = cmp.Or(match[1], job.Project), match[2]
		}
	}
	return placement, placement.Project != "" && placement.Region != "" && placement.Subnet != ""
}
