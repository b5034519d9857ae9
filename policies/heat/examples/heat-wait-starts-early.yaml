heat_template_version: 2018-08-31
resources:
  handle: {type: OS::Heat::WaitConditionHandle}
  ready: # want heat-wait-starts-early
    type: OS::Heat::WaitCondition
#+    depends_on: node
    properties: {handle: {get_resource: handle}, timeout: 600}
  node:
    type: OS::Nova::Server
    properties:
      image: slurm
      flavor: large
      user_data:
        str_replace:
          template: |
            #!/bin/sh
            systemctl start slurmd && notify
          params:
            notify: {get_attr: [handle, curl_cli]}
