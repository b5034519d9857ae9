heat_template_version: 2018-08-31
resources:
  nodes:
    type: OS::Heat::ResourceGroup
    properties:
      resource_def:
        type: OS::Nova::Server
        count: 4 # want heat-property #-
        properties: {image: slurm, flavor: large}
#+      count: 4
