heat_template_version: 2018-08-31
parameters: #-
  names: {type: comma_delimited_list, default: [node0, node1]} #-
resources:
  nodes:
    type: OS::Heat::ResourceGroup
    properties:
      count: 2
      resource_def:
        type: OS::Nova::Server
        properties:
          name: {get_param: [names, "%index%"]} # want heat-group-index #-
#+          name: node%index%
          image: slurm
          flavor: large
