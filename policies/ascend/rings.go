package ascend

import (
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/inventory"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/suggest"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

const (
	atlasLabel = "ring-controller.atlas"
	tableKey   = "hccl.json"
	emptyTable = `{"status":"initializing"}`
	// tableFolder is where Huawei's start scripts look for the table.
	tableFolder = "/user/serverid/devindex/config"
)

var atlasPath = workload.LabelsPath.Field(atlasLabel)

// rings is a job's rank-table ConfigMap, as the rules about it share it.
type rings struct {
	// want is the name that the writer looks for; "" under generateName, until the job is created.
	want string
	// right and wrong split the job's references by whether they use that name.
	right, wrong []analysis.RankTable
	// Result is the look-up of want, made only if right is not empty.
	inventory.Result
	// misnamed is a ConfigMap in the job's file that stands where want should.
	misnamed *manifest.Object
}

func ringsOf(p *rule.Pass) *rings {
	return workload.Once(&p.Memo, func() (r rings) {
		w := p.Workload
		tables := analysis.RankTables(w)
		if len(tables) == 0 || w.FinalName() == "" || ringsManagedElsewhere(w) {
			return r
		}
		if w.Name != "" {
			r.want = analysis.RingsPrefix + w.Name
		}
		for _, table := range tables {
			if table.Name == r.want {
				r.right = append(r.right, table)
			} else {
				r.wrong = append(r.wrong, table)
			}
		}
		if len(r.right) == 0 {
			return r
		}
		if r.Result = p.Get(inventory.ConfigMap, r.want); !p.Object.SharesFile(r.Object) && r.Status != inventory.Found {
			r.misnamed = misnamedTable(p, r.want)
		}
		return r
	})
}

// ringsManagedElsewhere is true where the job's own name says nothing about the ConfigMap's.
func ringsManagedElsewhere(w *workload.Workload) bool {
	switch w.Kind {
	case workload.VolcanoJob:
		// This third-party plugin creates and mounts the ConfigMap itself.
		return w.Volcano.HasPlugin("ringsconfigmap")
	case workload.BatchJob, workload.JobSet:
		// A child inherits its parent's volumes under another name.
		return metav1.GetControllerOfNoCopy(&w.ObjectMeta) != nil
	}
	return false
}

func misnamedTable(p *rule.Pass, want string) *manifest.Object {
	spare := slices.DeleteFunc(inventory.UnusedConfigMaps(p.Inventory, analysis.RingsPrefix), func(object *manifest.Object) bool {
		return !strings.HasPrefix(object.Name, analysis.RingsPrefix) && object.Tree().Find(atlasPath) == nil
	})
	if len(spare) == 1 {
		return spare[0]
	}
	names := make([]string, len(spare))
	for i, object := range spare {
		names[i] = object.Name
	}
	if i := slices.Index(names, suggest.Closest(want, names)); i >= 0 {
		return spare[i]
	}
	return nil
}

// reportOnTable points into the ConfigMap if it is in the job's file, and otherwise at the job's reference to it.
func (r *rings) reportOnTable(p *rule.Pass, path manifest.Path, format string, args ...any) *rule.Finding {
	if p.Object.SharesFile(r.Object) {
		return p.Reportf(path, format, args...).On(r.Object)
	}
	return p.Reportf(r.right[0].NamePath, format, args...)
}
