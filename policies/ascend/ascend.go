// Package ascend holds the rules about jobs on Huawei Ascend NPUs.
package ascend

import (
	"embed"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

//go:embed examples
var examples embed.FS

// Rules is the family.
var Rules = rule.NewSet("ascend", "What Huawei's MindCluster needs of a job on Ascend NPUs: its rank table, its NPU counts, and the AscendJob kind.", examples,
	&RingsName, &RingsNamespace, &RingsLabel, &RingsStatus, &RingsKind, &RingsMount, &RingsV5, &RanktablePath,
	&DeployName, &UnevenNPU, &UnevenReplicas,
	&NPURequest, &NPUCount, &AcceleratorType, &Selector910b, &Label910b, &SelectorV5, &Policy, &SpBlock, &CPUPod, &VNPULabel, &SoftShare,
	&MixedResource, &SplitContainers, &SchedulerName, &TorAffinity, &FaultScheduling,
	&DevicesKey, &DevicesUnwanted, &DevicesLiteral,
	&AcjobFramework, &AcjobRole, &AcjobLeader, &AcjobContainer, &AcjobReplicas, &AcjobMinAvailable, &AcjobQueue,
	&AcjobSuccessPolicy, &AcjobLabels, &AcjobName,
)
