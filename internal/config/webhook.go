package config

import (
	"fmt"
	"slices"
)

// Webhook configures admission.
type Webhook struct {
	Mode      Mode     `json:"mode" doc:"What happens in a namespace that has no hpcpolicy.io/mode label: enforce denies errors, warn shows them as warnings, and audit only records."`
	Operators []string `json:"operators" doc:"The user names of the controllers that run jobs. Their updates pass unchecked, as do the children that they create for a job. A list here replaces the default one."`
}

func defaultWebhook() Webhook {
	const account = "system:serviceaccount:"
	return Webhook{Mode: Enforce, Operators: []string{
		account + "kueue-system:kueue-controller-manager",
		account + "volcano-system:volcano-controllers",
		account + "mpi-operator:mpi-operator",
		account + "kubeflow:mpi-operator",
		account + "kubeflow:training-operator",
		account + "kubeflow-system:kubeflow-trainer-controller-manager",
		account + "kubeflow-system:jobset-controller-manager",
		account + "jobset-system:jobset-controller-manager",
		account + "ray-system:kuberay-operator",
		account + "mindx-dl:ascend-operator-manager",
		account + "mindx-dl:hccl-controller",
	}}
}

// Mode is how far the webhook acts on its verdicts.
type Mode string

// The modes.
const (
	Enforce Mode = "enforce"
	Warn    Mode = "warn"
	Audit   Mode = "audit"
)

// Values lists the legal values.
func (Mode) Values() []string { return []string{string(Enforce), string(Warn), string(Audit)} }

// UnmarshalText implements encoding.TextUnmarshaler.
func (m *Mode) UnmarshalText(text []byte) error {
	if !slices.Contains(m.Values(), string(text)) {
		return fmt.Errorf("%q is not a mode; use enforce, warn or audit", text)
	}
	*m = Mode(text)
	return nil
}
