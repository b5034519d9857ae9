package webhook

import (
	"bytes"
	"encoding/json"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"

	jsonpatch "github.com/evanphx/json-patch/v5"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	admissionv1 "k8s.io/api/admission/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/hpcpolicy/hpcpolicy/internal/config"
	"github.com/hpcpolicy/hpcpolicy/internal/engine"
	"github.com/hpcpolicy/hpcpolicy/internal/lint"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/policies"
	"github.com/hpcpolicy/hpcpolicy/test/jobs"
)

type fixture struct {
	*handler
	registry *prometheus.Registry
	logged   bytes.Buffer
}

func newFixture(t testing.TB, configText string, extra ...*rule.Rule) *fixture {
	f := &fixture{registry: prometheus.NewRegistry()}
	f.handler = &handler{log: slog.New(slog.NewJSONHandler(&f.logged, nil)), metrics: newMetrics(f.registry)}
	cfg, err := config.Parse("config.yaml", []byte(configText))
	require.NoError(t, err)
	e, err := engine.New(cfg, append(append(policies.All(), lint.Rules.Rules...), extra...))
	require.NoError(t, err)
	f.engine.Store(e)
	return f
}

// reviewOf uses upstream's types, so that the tests hold our lean ones against them.
func reviewOf(t testing.TB, job *jobs.Job, change func(*admissionv1.AdmissionRequest)) []byte {
	object := job.Object()
	request := &admissionv1.AdmissionRequest{
		UID: "1", Operation: admissionv1.Create, Kind: metav1.GroupVersionKind(object.GroupVersionKind()),
		Namespace: object.GetNamespace(), Name: object.GetName(), Object: runtime.RawExtension{Raw: job.Manifest().JSON()},
	}
	if change != nil {
		change(request)
	}
	body, err := json.Marshal(admissionv1.AdmissionReview{TypeMeta: metav1.TypeMeta{APIVersion: reviewVersion, Kind: reviewKind}, Request: request})
	require.NoError(t, err)
	return body
}

func (f *fixture) post(t *testing.T, path string, job *jobs.Job, change func(*admissionv1.AdmissionRequest)) *admissionv1.AdmissionResponse {
	t.Helper()
	recorder := httptest.NewRecorder()
	f.routes().ServeHTTP(recorder, httptest.NewRequest(http.MethodPost, path, bytes.NewReader(reviewOf(t, job, change))))
	require.Equal(t, http.StatusOK, recorder.Code, recorder.Body.String())
	var answer admissionv1.AdmissionReview
	decoder := json.NewDecoder(recorder.Body)
	decoder.DisallowUnknownFields()
	require.NoError(t, decoder.Decode(&answer))
	require.EqualValues(t, "1", answer.Response.UID)
	return answer.Response
}

func updateOf(old *jobs.Job) func(*admissionv1.AdmissionRequest) {
	return func(r *admissionv1.AdmissionRequest) {
		r.Operation, r.OldObject.Raw = admissionv1.Update, old.Manifest().JSON()
	}
}

func faulty() *jobs.Job { return jobs.Volcano("job").Request(jobs.NPU, 4).Limit(jobs.NPU, 8) }

func TestAPatchAppliesAndIsNotRepeated(t *testing.T) {
	f, job := newFixture(t, ""), jobs.Volcano("job").Limit(jobs.NPU, 8).Set("spec.tasks[0].futureField", "kept")
	answer := f.post(t, "/mutate", job, nil)
	require.Equal(t, admissionv1.PatchTypeJSONPatch, *answer.PatchType)
	patch, err := jsonpatch.DecodePatch(answer.Patch)
	require.NoError(t, err)
	patched, err := patch.Apply(job.Manifest().JSON())
	require.NoError(t, err)
	assert.Contains(t, string(patched), `"futureField":"kept"`)
	assert.Contains(t, string(patched), `"requests":{"huawei.com/Ascend910"`)

	again := f.post(t, "/mutate", job, func(r *admissionv1.AdmissionRequest) { r.Object.Raw = patched })
	assert.Equal(t, &admissionv1.AdmissionResponse{UID: "1", Allowed: true}, again)
}

func TestAuditModeRecordsWhatEnforcingWouldDo(t *testing.T) {
	f := newFixture(t, "webhook: {mode: audit}")
	queued := jobs.Batch("job").Queue("main").Request("cpu", 1)
	assert.Empty(t, f.post(t, "/mutate", queued, nil).Patch)
	assert.Equal(t, map[string]string{"would-inject": "kueue-suspend"}, f.post(t, "/validate", queued, nil).AuditAnnotations, "it would be suspended, not denied")

	answer := f.post(t, "/validate", faulty(), nil)
	assert.True(t, answer.Allowed)
	assert.Empty(t, answer.Warnings)
	assert.Equal(t, "ascend-npu-request", answer.AuditAnnotations["errors"])
	assert.False(t, f.post(t, "/validate/enforce", faulty(), nil).Allowed)
}

func TestAFailedCheckDeniesOnlyAnEnforcedCreation(t *testing.T) {
	const private = "text-from-the-manifest"
	panics := &rule.Rule{ID: "panics", Severity: rule.Note, Injection: rule.InjectedByDefault, Check: func(*rule.Pass) { panic(private) }}
	for name, c := range map[string]struct {
		job   *jobs.Job
		rules []*rule.Rule
	}{
		"a rule panics":           {jobs.Volcano("job"), []*rule.Rule{panics}},
		"the job does not decode": {jobs.Volcano("job").Set("spec.maxRetry", private), nil},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t, "", c.rules...)
			for _, path := range []string{"/mutate", "/validate/warn", "/validate/audit"} {
				assert.True(t, f.post(t, path, c.job, nil).Allowed, path)
			}
			assert.True(t, f.post(t, "/validate", c.job, updateOf(jobs.Volcano("job"))).Allowed)
			assert.Contains(t, f.post(t, "/validate", c.job, nil).Result.Message, "[check-failed]")
			assert.NotEmpty(t, f.logged.String())
			assert.NotContains(t, f.logged.String(), private)
			assert.True(t, newFixture(t, "rules: {check-failed: warning}", c.rules...).post(t, "/validate", c.job, nil).Allowed)
		})
	}
}

func TestAPanicOutsideTheRulesNeverDenies(t *testing.T) {
	f := newFixture(t, "", &rule.Rule{ID: "nowhere", Severity: rule.Error, Check: func(p *rule.Pass) { p.Reportf(manifest.Root, "x").On(nil) }})
	for _, path := range []string{"/validate", "/validate/warn"} {
		assert.True(t, f.post(t, path, jobs.Volcano("job"), nil).Allowed)
	}
	assert.Contains(t, f.logged.String(), "internal error")
}

func TestWhatIsNotACreateOrUpdatePasses(t *testing.T) {
	f := newFixture(t, "")
	for _, change := range []func(*admissionv1.AdmissionRequest){
		func(r *admissionv1.AdmissionRequest) { r.SubResource = "status" },
		func(r *admissionv1.AdmissionRequest) {
			r.Operation, r.Object, r.OldObject = admissionv1.Delete, r.OldObject, r.Object
		},
		func(r *admissionv1.AdmissionRequest) {
			updateOf(jobs.Volcano("job"))(r)
			r.UserInfo.Username = "system:serviceaccount:kueue-system:kueue-controller-manager"
		},
	} {
		assert.True(t, f.post(t, "/validate", faulty(), change).Allowed)
	}
	assert.False(t, f.post(t, "/validate", faulty(), updateOf(jobs.Volcano("job"))).Allowed)
}

func TestABodyOfUnknownLengthIsBoundedToo(t *testing.T) {
	request := httptest.NewRequest(http.MethodPost, "/validate", bytes.NewReader(make([]byte, maxBodyBytes+1)))
	request.ContentLength = -1
	recorder := httptest.NewRecorder()
	newFixture(t, "").routes().ServeHTTP(recorder, request)
	assert.Equal(t, http.StatusRequestEntityTooLarge, recorder.Code)
}

func TestWarningsFitWhatTheAPIServerPassesOn(t *testing.T) {
	f := newFixture(t, "", &rule.Rule{ID: "noisy", Severity: rule.Warning, Check: func(p *rule.Pass) {
		for range 100 {
			p.Reportf(manifest.Root, "two\nlines\twith \x1b[31mcolour")
		}
	}})
	warnings := f.post(t, "/validate", jobs.Volcano("job"), nil).Warnings
	require.Len(t, warnings, maxWarnings+1)
	assert.Regexp(t, `^\[noisy\] [[:print:]]+$`, warnings[0])
	assert.Contains(t, warnings[maxWarnings], "and 85 more")
}

func TestRequestsCannotAddSeriesToTheMetrics(t *testing.T) {
	f := newFixture(t, "")
	seriesAfter := func(from, to int) (series int) {
		for i := from; i < to; i++ {
			f.post(t, "/validate", faulty().In(fmt.Sprint("team-", i)), nil)
			f.post(t, "/validate", faulty(), func(r *admissionv1.AdmissionRequest) { r.Kind.Kind = fmt.Sprint("Kind", i) })
			f.post(t, "/validate", faulty(), func(r *admissionv1.AdmissionRequest) { r.Operation = admissionv1.Operation(fmt.Sprint(i)) })
		}
		families, err := f.registry.Gather()
		require.NoError(t, err)
		for _, family := range families {
			series += len(family.Metric)
		}
		return series
	}
	assert.Equal(t, seriesAfter(0, 1), seriesAfter(1, 20))
}

func TestReloadWaitsForAChangeToSettle(t *testing.T) {
	f, dir, loads := newFixture(t, ""), t.TempDir(), 0
	r := &reloader{handler: f.handler, load: func() (*engine.Engine, []string, error) {
		loads++
		return f.engine.Load(), []string{dir}, nil
	}}
	require.NoError(t, r.start())
	require.NoError(t, os.Mkdir(filepath.Join(dir, "team"), 0o700))
	file := filepath.Join(dir, "team", "caps.rego")
	loadsAfter := func(err error) int {
		require.NoError(t, err)
		r.poll()
		return loads
	}
	assert.Equal(t, 1, loadsAfter(os.WriteFile(file, []byte("half"), 0o600)))
	assert.Equal(t, 1, loadsAfter(os.WriteFile(file, []byte("the whole"), 0o600)))
	assert.Equal(t, 2, loadsAfter(nil))
	assert.Equal(t, 2, loadsAfter(nil))
	assert.Equal(t, 2, loadsAfter(os.Remove(file)))
	assert.Equal(t, 3, loadsAfter(nil))
}

func BenchmarkHooks(b *testing.B) {
	job := jobs.Volcano("job").Command("mpirun --allow-run-as-root -np 4 solve").
		Role("io").Replicas(4).Device(jobs.CXI, 1).Env("FI_PROVIDER", "cxi").Command("mkdir -p /run/sshd; /usr/sbin/sshd -D")
	routes, body := newFixture(b, "").routes(), reviewOf(b, job, nil)
	for _, hook := range hooks {
		b.Run(hook.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				request, _ := http.NewRequest(http.MethodPost, "/"+hook.name, bytes.NewReader(body))
				routes.ServeHTTP(httptest.NewRecorder(), request)
			}
		})
	}
}
