package ascend

import (
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/settings"
)

// Selector910b takes the label as the sign that the job is meant for newer hardware.
var Selector910b = rule.Rule{
	ID:       "ascend-910b-selector",
	Severity: rule.Warning,
	Summary:  "A job labelled ascend-910b names its hardware.",
	Why: "With no accelerator-type, policy or sp-block, the scheduler takes the job for one on the older 910 module. Up to v26.0 it then refuses " +
		"every node that is labelled as anything else, and the pods stay Pending.",
	Source: "Ascend/mind-cluster v7.3.0: component/ascend-for-volcano/internal/npu/ascend910/ascend910old/module910x8/node.go",
	Check: func(p *rule.Pass) {
		j := npuJobOf(p)
		if j.resource != ascend910 || !j.isScheduled() || !p.Settings.Ascend.Release.MayBeWithin(oldest, settings.AscendV260) || refusalOf(p) != nil {
			return
		}
		if j.selector(acceleratorKey).present || j.annotation(policyKey).present || j.annotation(spBlockKey).present {
			return
		}
		if label := j.label(atlasLabel); label.value == label910b && label.conflict == nil {
			p.Reportf(j.where(entry{}, nodeSelectorPath, acceleratorKey), "the job is labelled %s but selects no %s, so up to v26.0 the scheduler keeps it off 910B nodes", label910b, acceleratorKey).
				Helpf("add the nodes' %s to nodeSelector, such as module-910b-8", acceleratorKey)
		}
	},
}
