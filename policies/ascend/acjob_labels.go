package ascend

import (
	"strconv"
	"strings"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/settings"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// AcjobLabels covers the labels that the operator parses, bar framework.
var AcjobLabels = rule.Rule{
	ID:       "acjob-labels",
	Severity: rule.Error,
	Summary:  "An AscendJob's fault-retry-times is a number, its scaleout-type is RoCE or UBoE, and a scaling rule comes with its group.",
	Why: "The operator drops a job whose fault-retry-times it cannot read, unless backoffLimit is set. It fails one for the other two faults, " +
		"which older releases ignore: they are warnings unless settings.ascend.release is set.",
	Source: acjobSource,
	Kinds:  ascendJobs,
	Check: func(p *rule.Pass) {
		const retryKey, scaleOutKey, scalingKey = "fault-retry-times", "scaleout-type", "mind-cluster/scaling-rule"
		labels, release := p.Workload.Labels, p.Settings.Ascend.Release
		severity := rule.Error
		if release == "" {
			severity = rule.Warning
		}
		if retries := labels[retryKey]; retries != "" && p.Workload.Ascend.RunPolicy.BackoffLimit == nil {
			if _, err := strconv.Atoi(retries); err != nil {
				p.Reportf(workload.LabelsPath.Field(retryKey), "%s is %q, so the operator will never start the job", retryKey, retries).Helpf(`use a whole number, such as "3"`)
			}
		}
		if kind := labels[scaleOutKey]; kind != "" && !strings.EqualFold(kind, "RoCE") && !strings.EqualFold(kind, "UBoE") && release.MayBeWithin(settings.AscendV260, newest) {
			p.Reportf(workload.LabelsPath.Field(scaleOutKey), "%s cannot be %q", scaleOutKey, kind).Helpf("use RoCE or UBoE").As(severity)
		}
		if _, scales := labels[scalingKey]; !scales || !release.MayBeWithin(settings.AscendV71, newest) {
			return
		}
		for _, key := range []string{"mind-cluster/group-name", "jobID"} {
			if _, present := labels[key]; !present {
				p.Reportf(workload.LabelsPath.Field(key), "the job has a scaling rule but no %s label", key).Helpf("add it, as the rule's ConfigMap names it").As(severity)
			}
		}
	},
}
