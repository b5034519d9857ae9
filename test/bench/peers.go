//go:build dev

package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"sigs.k8s.io/controller-runtime/pkg/envtest"

	"github.com/hpcpolicy/hpcpolicy/test/cluster"
)

func (b *bench) peerPolicy() string { return string(must(os.ReadFile(b.policy))) }

// writeAdmissionPolicy points the policy at a review's object, and answers as OPA's own guide does.
func (b *bench) writeAdmissionPolicy() string {
	b.write("admission/peer.rego", regexp.MustCompile(`\binput\b`).ReplaceAllString(b.peerPolicy(), "input.request.object"))
	return filepath.Dir(b.write("admission/system.rego", `package system

main := {
	"apiVersion": "admission.k8s.io/v1",
	"kind": "AdmissionReview",
	"response": {"uid": input.request.uid, "allowed": count(data.main.deny) == 0, "status": {"message": concat("; ", data.main.deny)}},
}
`))
}

// writeSchemas turns the two job CRDs into the JSON Schemas that kubeconform reads.
func (b *bench) writeSchemas() string {
	options := envtest.CRDInstallOptions{Paths: slices.Concat(must(cluster.Volcano.Paths()), must(cluster.MPI.Paths()))}
	check(envtest.ReadCRDFiles(&options))
	for _, crd := range options.CRDs {
		for _, version := range crd.Spec.Versions {
			name := strings.ToLower(crd.Spec.Names.Kind) + "_" + version.Name + ".json"
			b.write(filepath.Join("schemas", name), string(must(json.Marshal(strict(*version.Schema.OpenAPIV3Schema)))))
		}
	}
	return filepath.Join(b.dir, "schemas")
}

// strict forbids unknown fields, and drops the descriptions, which would only slow the peer down.
func strict(schema apiextensionsv1.JSONSchemaProps) apiextensionsv1.JSONSchemaProps {
	schema.Description = ""
	for name, property := range schema.Properties {
		schema.Properties[name] = strict(property)
		schema.AdditionalProperties = &apiextensionsv1.JSONSchemaPropsOrBool{}
	}
	if schema.Items != nil {
		schema.Items.Schema = new(strict(*schema.Items.Schema))
	}
	return schema
}
