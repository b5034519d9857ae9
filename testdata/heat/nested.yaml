heat_template_version: 2018-08-31
resources:
  node: {type: lib/node.yaml} # want heat-nested-template
---
heat_template_version: 2018-08-31
resources:
  nodes:
    type: OS::Heat::ResourceGroup
    properties:
      resource_def:
        type: lib/node.yaml
        properties: {flavor: large, rack: 1} # want heat-nested-template
---
heat_template_version: 2018-08-31
resources:
  given: {type: lib/node.yaml, properties: {flavor: large}}
--- # lib/node.yaml
heat_template_version: 2018-08-31
parameters:
  flavor: {type: string}
  image: {type: string, default: slurm}
