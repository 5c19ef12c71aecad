package diagnostics

// A Category says what has to change.
type Category string

// The categories. Unknown is for leads.
const (
	Permission    Category = "permission"
	ProjectSetup  Category = "project-setup"
	Quota         Category = "quota"
	Capacity      Category = "capacity"
	Network       Category = "network"
	Container     Category = "container"
	Dependency    Category = "dependency"
	Options       Category = "options"
	Graph         Category = "graph"
	LaunchTimeout Category = "launch-timeout"
	NotFound      Category = "not-found"
	Data          Category = "data"
	UserCode      Category = "user-code"
	Memory        Category = "memory"
	Disk          Category = "disk"
	SizeLimit     Category = "size-limit"
	HotKey        Category = "hot-key"
	Parallelism   Category = "parallelism"
	SlowStep      Category = "slow-step"
	WorkerCrash   Category = "worker-crash"
	SDKBug        Category = "sdk-bug"
	Service       Category = "service"
	Unknown       Category = "unknown"
)

// Categories lists every category that a cause can have.
func Categories() []Category {
	return []Category{
		Permission, ProjectSetup, Quota, Capacity, Network, Container, Dependency, Options, Graph,
		LaunchTimeout, NotFound,
		Data, UserCode, Memory, Disk, SizeLimit, HotKey, Parallelism, SlowStep, WorkerCrash, SDKBug, Service,
	}
}

// SharedByPipelines reports whether a cause of this category usually lies outside any one pipeline.
func (c Category) SharedByPipelines(subject string) bool {
	switch c {
	case ProjectSetup, Quota, Capacity, Service:
		return true
	case Permission, Network, Container, Dependency, NotFound, SDKBug:
		return subject != "" // otherwise nothing shows that it is the same thing that is missing
	}
	return false
}
