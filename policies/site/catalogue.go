package site

// guardrails are described here and not in their Rego, so that listing the rules parses none.
var guardrails = []*guardrail{
	{
		name: "max_npus", parameter: "maxNPUs",
		summary: "A job holds no more NPUs than the site allows.",
		why:     "A quota bounds a team, but lets one job take all of it. Every pod of every role is counted; devices claimed through DRA are not.",
	},
	{
		name: "max_gpus", parameter: "maxGPUs",
		summary: "A job holds no more GPUs than the site allows.",
		why:     "A quota bounds a team, but lets one job take all of it. A slice of a GPU counts as one; devices claimed through DRA are not counted.",
	},
	{
		name: "max_pods", parameter: "maxPods",
		summary: "A job runs no more pods at once than the site allows.",
		why:     "A slip in replicas floods the scheduler. A Job counts its parallelism, not its completions.",
	},
	{
		name: "queue_required", parameter: "requireQueue",
		summary: "A job names a Kueue or Volcano queue.",
		why:     "A job with no queue escapes fair sharing. Volcano's `default` counts as none, since Volcano's webhook fills it in.",
	},
	{
		name: "queue_allowed", parameter: "queues",
		summary: "A job names only queues that its namespace may use.",
		why:     "Any namespace can name any Volcano queue, and so spend another team's share. A Volcano Job that names none is in `default`.",
	},
	{
		name: "registry", parameter: "registries",
		summary: "Every image comes from a registry that the site allows.",
		why:     "An image with no host is Docker Hub's. A path matches whole segments, so registry.example.com/hpc does not allow registry.example.com/hpc-test.",
	},
	{
		name: "moving_tag", parameter: "movingTags",
		summary: "A job of several pods uses no image tag that moves.",
		why:     "Nodes that pull at different times run different builds in one job. An image with no tag is `latest`, and one with a digest always passes.",
	},
	{
		name: "time_limit", parameter: "requireTimeLimit",
		summary: "A job limits how long it runs.",
		why:     "A job that hangs holds its devices until someone notices. activeDeadlineSeconds on the job or on every role counts, and so does Kueue's max-exec-time-seconds label. Deployments and StatefulSets are exempt.",
	},
	{
		name: "host_path", parameter: "hostPaths",
		summary: "A pod mounts only the host paths that the site allows.",
		why:     "Ascend jobs need the driver from the host, so hostPath cannot be forbidden outright, as Pod Security's baseline forbids it.",
	},
	{
		name: "privileged", parameter: "forbidPrivileged",
		summary: "No container is privileged.",
		why:     "A privileged container sees every device of its node, whatever it was given. Pod Security refuses only the pods, after the job has been accepted.",
	},
	{
		name: "spread", parameter: "requireSpread",
		summary: "A role of several pods says how they are spread.",
		why:     "Pods packed on one node share its network adapter. A topology spread constraint counts, and so does pod anti-affinity.",
	},
	{
		name: "vni", parameter: "requireVNI",
		summary: "A job that holds a Slingshot device asks for a private VNI.",
		why:     "Without the vni annotation on the job itself, its traffic shares the default VNI with every other job's.",
	},
}
