heat_template_version: 2018-08-31
resources:
  node:
    type: node.yaml
    properties:
      flavour: large # want heat-nested-template #-
#+      flavor: large
--- # node.yaml
heat_template_version: 2018-08-31
parameters:
  flavor: {type: string}
