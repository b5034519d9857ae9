# A stand-in for the Ascend operator's CRD: the same names, and a schema that keeps every field.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: ascendjobs.mindxdl.gitee.com
spec:
  group: mindxdl.gitee.com
  names: {kind: AscendJob, listKind: AscendJobList, plural: ascendjobs, singular: ascendjob, shortNames: [acjob]}
  scope: Namespaced
  versions:
    - name: v1
      served: true
      storage: true
      subresources: {status: {}}
      schema:
        openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}
