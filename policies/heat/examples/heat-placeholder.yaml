heat_template_version: 2018-08-31
resources:
  node:
    type: OS::Nova::Server
    properties:
      image: slurm
      flavor: large
      user_data:
        str_replace:
          template: |
            #!/bin/sh
            echo ClusterName=__cluster__ >> /etc/slurm/slurm.conf
            echo SlurmctldHost=__controller__ >> /etc/slurm/slurm.conf # want heat-placeholder
          params:
            __cluster__: physics
#+            __controller__: head
