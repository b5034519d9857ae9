heat_template_version: 2018-08-31
parameters:
  node_count: {type: number, default: 4}
resources:
  nodes:
    type: OS::Heat::ResourceGroup
    properties:
      count: {get_param: node_count}
      resource_def:
        type: OS::Nova::Server
        properties: {image: slurm, flavor: large}
  controller:
    type: OS::Nova::Server
    properties:
      image: slurm
      flavor: large
#+      user_data_update_policy: IGNORE
      user_data:
        str_replace:
          template: |
            #!/bin/sh
            echo "NodeName=node[1-COUNT]" >> /etc/slurm/slurm.conf
          params:
            COUNT: {get_param: node_count} # want heat-resize-replaces
