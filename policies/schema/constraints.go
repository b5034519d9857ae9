package schema

import (
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"
)

// This file holds what an API server asks beyond the Go types, by type and field. test/schema compares it with a real one.

// enforcer is a set of the checks that an API server makes.
type enforcer uint8

const (
	// byCRD is a CRD's schema.
	byCRD enforcer = 1 << iota
	// byKubernetes is the validation of a built-in kind, and so also of the pods of any other.
	byKubernetes
	byBoth = byCRD | byKubernetes
)

var requiredFields = []struct {
	by enforcer
	// fields lists "Type:field,field", separated by spaces.
	fields string
}{
	{byBoth, `
		v1.PodSpec:containers v1.Container:name v1.EphemeralContainerCommon:name v1.ContainerPort:containerPort
		v1.EnvVar:name v1.ConfigMapKeySelector:key v1.SecretKeySelector:key v1.FileKeySelector:key,path,volumeName
		v1.ObjectFieldSelector:fieldPath v1.ResourceFieldSelector:resource
		v1.VolumeMount:mountPath,name v1.VolumeDevice:devicePath,name v1.ResourceClaim:name v1.PodResourceClaim:name
		v1.HTTPGetAction:port v1.HTTPHeader:name v1.TCPSocketAction:port v1.GRPCAction:port
		v1.ContainerResizePolicy:resourceName,restartPolicy v1.ContainerRestartRule:action v1.ContainerRestartRuleOnExitCodes:operator
		v1.AppArmorProfile:type v1.SeccompProfile:type v1.Sysctl:name v1.HostAlias:ip v1.PodOS:name
		v1.PodReadinessGate:conditionType v1.PodSchedulingGate:name v1.TopologySpreadConstraint:maxSkew,topologyKey,whenUnsatisfiable
		v1.NodeSelector:nodeSelectorTerms v1.NodeSelectorRequirement:key,operator v1.LabelSelectorRequirement:key,operator
		v1.PreferredSchedulingTerm:weight v1.WeightedPodAffinityTerm:podAffinityTerm,weight v1.PodAffinityTerm:topologyKey
		v1.Volume:name v1.KeyToPath:key,path v1.DownwardAPIVolumeFile:path v1.HostPathVolumeSource:path v1.NFSVolumeSource:path,server
		v1.PersistentVolumeClaimVolumeSource:claimName v1.CSIVolumeSource:driver v1.PersistentVolumeClaimTemplate:spec
		v1.TypedLocalObjectReference:kind,name v1.TypedObjectReference:kind,name v1.ClusterTrustBundleProjection:path
		v1.PodCertificateProjection:keyType,signerName v1.ServiceAccountTokenProjection:path
		v1.AWSElasticBlockStoreVolumeSource:volumeID v1.AzureDiskVolumeSource:diskName,diskURI v1.AzureFileVolumeSource:secretName,shareName
		v1.CephFSVolumeSource:monitors v1.CinderVolumeSource:volumeID v1.FlexVolumeSource:driver v1.GCEPersistentDiskVolumeSource:pdName
		v1.GitRepoVolumeSource:repository v1.GlusterfsVolumeSource:endpoints,path v1.ISCSIVolumeSource:iqn,targetPortal
		v1.PhotonPersistentDiskVolumeSource:pdID v1.PortworxVolumeSource:volumeID v1.QuobyteVolumeSource:registry,volume
		v1.RBDVolumeSource:image,monitors v1.ScaleIOVolumeSource:gateway,system v1.VsphereVirtualDiskVolumeSource:volumePath
		v1.JobSpec:template v1.DeploymentSpec:selector,template v1.StatefulSetSpec:selector,template`},
	{byCRD, `
		v1.HTTPHeader:value v1.SleepAction:seconds v1.Sysctl:value v1.PreferredSchedulingTerm:preference
		v1.ISCSIVolumeSource:lun v1.ScaleIOVolumeSource:secretRef schema.workloadReference:name,podGroup
		v1alpha1.VolumeSpec:mountPath v1alpha1.PartitionPolicySpec:partitionSize,totalPartitions v2beta1.MPIJobSpec:mpiReplicaSpecs`},
	{byKubernetes, `
		v1.PodTemplateSpec:spec v1.PodFailurePolicyRule:action v1.PodFailurePolicyOnExitCodesRequirement:operator,values
		v1.PodFailurePolicyOnPodConditionsPattern:type`},
}

// listKey names the fields that tell a list's items apart. With none, the items themselves must differ.
type listKey struct {
	first, second string
	// secondDefault is the value of the second field where it is not written.
	secondDefault string
	by            enforcer
}

var listKeys = []struct {
	owner, fields string
	listKey
}{
	{"v1.PodSpec", "containers initContainers ephemeralContainers volumes resourceClaims schedulingGates", listKey{first: "name", by: byBoth}},
	{"v1.PodSpec", "imagePullSecrets", listKey{first: "name", by: byCRD}},
	{"v1.PodSpec", "hostAliases", listKey{first: "ip", by: byCRD}},
	{"v1.PodSpec", "topologySpreadConstraints", listKey{first: "topologyKey", second: "whenUnsatisfiable", by: byBoth}},
	{"v1.Container", "env", listKey{first: "name", by: byCRD}},
	{"v1.Container", "ports", listKey{first: "containerPort", second: "protocol", secondDefault: "TCP", by: byCRD}},
	{"v1.Container", "volumeMounts", listKey{first: "mountPath", by: byBoth}},
	{"v1.Container", "volumeDevices", listKey{first: "devicePath", by: byBoth}},
	{"v1.ResourceRequirements", "claims", listKey{first: "name", by: byBoth}},
	{"v1.PodFailurePolicyOnExitCodesRequirement", "values", listKey{by: byKubernetes}},
	{"v1.ContainerRestartRuleOnExitCodes", "values", listKey{by: byCRD}},
}

// bounds limit a field's value. An enum on a list limits its items.
type bounds struct {
	enum       []string
	hasMinimum bool
	minimum    int64
	minItems   int
	maxLength  int
	syntax     syntax
	// notInCRDs marks a check that Kubernetes makes in code, and that a CRD therefore lacks.
	notInCRDs bool
}

// syntax is a pattern that a string must match.
type syntax uint8

const (
	freeText syntax = iota
	dnsLabel
	dnsSubdomain
	colonFreePath
	portName
)

var valueBounds = []struct {
	owner, fields string
	bounds
}{
	{"v1alpha1.JobSpec", "maxRetry minAvailable ttlSecondsAfterFinished", bounds{hasMinimum: true}},
	{"v1alpha1.JobSpec", "minSuccess", bounds{hasMinimum: true, minimum: 1}},
	{"v1alpha1.JobSpec", "queue priorityClassName", bounds{maxLength: validation.DNS1123SubdomainMaxLength, syntax: dnsSubdomain}},
	{"v1alpha1.JobSpec", "schedulerName", bounds{maxLength: 63}},
	{"v1alpha1.JobSpec", "tasks", bounds{minItems: 1}},
	{"v1alpha1.TaskSpec", "maxRetry minAvailable replicas", bounds{hasMinimum: true}},
	{"v1alpha1.TaskSpec", "name", bounds{maxLength: validation.DNS1123LabelMaxLength, syntax: dnsLabel}},
	{"v1alpha1.TaskSpec", "topologyPolicy", bounds{enum: []string{"none", "best-effort", "restricted", "single-numa-node"}}},
	{"v1alpha1.NetworkTopologySpec", "mode", bounds{enum: []string{"hard", "soft"}}},
	{"v1alpha1.NetworkTopologySpec", "highestTierAllowed", bounds{hasMinimum: true}},
	{"v1alpha1.NetworkTopologySpec", "highestTierName", bounds{maxLength: validation.DNS1123SubdomainMaxLength, syntax: dnsSubdomain}},
	{"v1alpha1.PartitionPolicySpec", "minPartitions", bounds{hasMinimum: true}},
	{"v1alpha1.PartitionPolicySpec", "partitionSize totalPartitions", bounds{hasMinimum: true, minimum: 1}},
	{"v1alpha1.LifecyclePolicy", "event events", bounds{enum: []string{
		"*", "PodPending", "PodRunning", "PodFailed", "PodEvicted", "Unknown", "TaskCompleted", "OutOfSync", "CommandIssued", "JobUpdated", "TaskFailed",
	}}},
	{"v1alpha1.VolumeSpec", "mountPath", bounds{syntax: colonFreePath}},
	{"v1alpha1.VolumeSpec", "volumeClaimName", bounds{maxLength: validation.DNS1123SubdomainMaxLength}},
	{"v2beta1.MPIJobSpec", "mpiImplementation", bounds{enum: []string{"OpenMPI", "Intel", "MPICH"}}},
	// These are Kubernetes' own checks on a Job, which a JobSet's Jobs meet in their turn.
	{"v1.JobSpec", "parallelism completions backoffLimit backoffLimitPerIndex maxFailedIndexes activeDeadlineSeconds ttlSecondsAfterFinished", bounds{hasMinimum: true}},
	{"v1.JobSpec", "completionMode", bounds{enum: []string{"NonIndexed", "Indexed"}}},
	{"v1.JobSpec", "podReplacementPolicy", bounds{enum: []string{"TerminatingOrFailed", "Failed"}}},
	// The values of a pod that people often write are left to the pod and spread families, which see every kind.
	{"v1.PodFailurePolicyRule", "action", oneOf("FailJob FailIndex Ignore Count")},
	{"v1.PodFailurePolicyOnExitCodesRequirement", "operator", oneOf("In NotIn")},
	{"v1.PodSpec", "preemptionPolicy", oneOf("PreemptLowerPriority Never")},
	{"v1.HTTPGetAction", "scheme", oneOf("HTTP HTTPS")},
	{"v1.HTTPGetAction", "port", bounds{syntax: portName, notInCRDs: true}},
	{"v1.TCPSocketAction", "port", bounds{syntax: portName, notInCRDs: true}},
	{"v1.AppArmorProfile", "type", oneOf("RuntimeDefault Localhost Unconfined")},
	{"v1.SeccompProfile", "type", oneOf("RuntimeDefault Localhost Unconfined")},
	{"v1.SecurityContext", "procMount", oneOf("Default Unmasked")},
	{"v1.PodSecurityContext", "fsGroupChangePolicy", oneOf("Always OnRootMismatch")},
	{"v1.PodSecurityContext", "supplementalGroupsPolicy", oneOf("Merge Strict")},
	{"v1.AzureDiskVolumeSource", "cachingMode", oneOf("None ReadOnly ReadWrite")},
	{"v1.AzureDiskVolumeSource", "kind", oneOf("Shared Dedicated Managed")},
	{"v1.PersistentVolumeClaimSpec", "accessModes", oneOf("ReadWriteOnce ReadWriteOncePod ReadWriteMany ReadOnlyMany")},
	{"v1.PersistentVolumeClaimSpec", "volumeMode", oneOf("Filesystem Block")},
	{"v1.DeploymentStrategy", "type", oneOf("RollingUpdate Recreate")},
	{"v1.StatefulSetSpec", "podManagementPolicy", oneOf("OrderedReady Parallel")},
	{"v1.StatefulSetUpdateStrategy", "type", oneOf("RollingUpdate OnDelete Recreate")},
}

func oneOf(values string) bounds { return bounds{enum: strings.Fields(values), notInCRDs: true} }

// embeddedMetadata is all that a CRD keeps of the metadata of a template.
var embeddedMetadata = []string{"annotations", "finalizers", "labels", "name", "namespace"}

func (l *layout) addConstraints(typeName string) {
	for _, group := range requiredFields {
		for entry := range strings.FieldsSeq(group.fields) {
			if owner, names, _ := strings.Cut(entry, ":"); owner == typeName {
				for name := range strings.SplitSeq(names, ",") {
					l.fields[name].required = group.by
					l.required = append(l.required, l.fields[name])
				}
			}
		}
	}
	for i := range listKeys {
		if entry := &listKeys[i]; entry.owner == typeName {
			for name := range strings.FieldsSeq(entry.fields) {
				l.fields[name].key = &entry.listKey
			}
		}
	}
	for i := range valueBounds {
		if entry := &valueBounds[i]; entry.owner == typeName {
			for name := range strings.FieldsSeq(entry.fields) {
				l.fields[name].bounds = &entry.bounds
			}
		}
	}
}
