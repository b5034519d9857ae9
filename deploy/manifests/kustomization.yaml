apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - hpcpolicy.yaml
images:
  # No image is published: name the one that you built from the Dockerfile.
  - name: example.com/hpcpolicy
    newName: example.com/hpcpolicy
