heat_template_version: 2018-08-31
resources:
  w: {type: OS::Heat::WaitCondition, properties: {handle: h}} # want heat-property
---
heat_template_version: 2018-08-31
resources:
  w: {type: OS::Heat::WaitCondition, properties: {handle: h, timeout: 0}} # want heat-property
---
heat_template_version: 2018-08-31
resources:
  w: {type: OS::Heat::WaitCondition, properties: {handle: h, timeout: 86400}} # want heat-property
---
heat_template_version: 2018-08-31
resources:
  w: {type: OS::Heat::WaitCondition, properties: {handle: h, timeout: 60, count: 0}} # want heat-property
---
heat_template_version: 2018-08-31
resources:
  w: {type: OS::Heat::WaitCondition, properties: {handle: h, time_out: 60}} # want heat-property
---
heat_template_version: 2018-08-31
parameters:
  p: {type: number, default: 0}
resources:
  w: {type: OS::Heat::WaitCondition, properties: {handle: h, timeout: 60, count: {get_param: p}}} # want heat-property
---
heat_template_version: 2018-08-31
parameters:
  p: {type: number, default: 2}
resources:
  w: {type: OS::Heat::WaitCondition, properties: {handle: h, timeout: 60, count: {get_param: p}}} # want heat-property
---
heat_template_version: 2018-08-31
resources:
  g: {type: OS::Heat::ResourceGroup, properties: {count: 1}} # want heat-property
---
heat_template_version: 2018-08-31
resources:
  g: {type: OS::Heat::ResourceGroup, properties: {count: -1, resource_def: {type: OS::Neutron::Net}}} # want heat-property
---
heat_template_version: 2018-08-31
resources:
  g: {type: OS::Heat::ResourceGroup, properties: {count: two, resource_def: {type: OS::Neutron::Net}}} # want heat-property
---
heat_template_version: 2018-08-31
resources:
  g: {type: OS::Heat::ResourceGroup, properties: {size: 1, resource_def: {type: OS::Neutron::Net}}} # want heat-property
---
heat_template_version: 2018-08-31
resources:
  g: {type: OS::Heat::ResourceGroup, properties: {resource_def: {properties: {}}}} # want heat-property
---
heat_template_version: 2018-08-31
resources:
  g: {type: OS::Heat::ResourceGroup, properties: {resource_def: {type: OS::Neutron::Net, depends_on: x}}} # want heat-property
---
heat_template_version: 2018-08-31
resources:
  g: {type: OS::Heat::ResourceGroup, properties: {resource_def: {type: OS::Neutron::Net, metadata: {number: "%index%"}}}} # want heat-group-index
---
heat_template_version: 2018-08-31
parameters:
  p: {type: json, default: {}}
resources:
  g: {type: OS::Heat::ResourceGroup, properties: {index_var: NUMBER, resource_def: {type: OS::Neutron::Net, properties: {name: {get_param: [p, nodeNUMBER]}}}}} # want heat-group-index
---
heat_template_version: 2018-08-31
parameters:
  p: {type: json, default: {"%index%": x}}
resources:
  g: {type: OS::Heat::ResourceGroup, properties: {count: "0", resource_def: {type: OS::Neutron::Net, properties: {name: {get_param: [p, "%index%"]}}}}}
---
heat_template_version: 2018-08-31
resources:
  handle: {type: OS::Heat::WaitConditionHandle}
  ready: {type: OS::Heat::WaitCondition, properties: {handle: {get_resource: handle}, timeout: 60}} # want heat-wait-never-ends
---
heat_template_version: 2018-08-31
resources:
  handle: {type: OS::Heat::WaitConditionHandle}
  ready: {type: OS::Heat::WaitCondition, properties: {handle: {get_resource: handle}, timeout: 60}}
outputs:
  signal: {value: {get_attr: [handle, curl_cli]}}
---
heat_template_version: 2018-08-31
resources:
  handle: {type: OS::Heat::WaitConditionHandle}
  ready: {type: OS::Heat::WaitCondition, properties: {handle: {get_resource: handle}, timeout: 60}} # want heat-wait-never-ends
  script: {type: OS::Heat::SoftwareConfig, properties: {config: {get_attr: [handle, curl_cli]}}}
  node: {type: OS::Nova::Server, depends_on: ready, properties: {flavor: large, image: slurm, user_data: {get_resource: script}}}
---
heat_template_version: 2018-08-31
resources:
  handle: {type: OS::Heat::WaitConditionHandle}
  ready: {type: OS::Heat::WaitCondition, depends_on: nodes, properties: {handle: {get_resource: handle}, timeout: 60, count: 2}} # want heat-wait-never-ends
  nodes:
    type: OS::Heat::ResourceGroup
    properties:
      count: 2
      resource_def:
        type: OS::Nova::Server
        properties:
          flavor: large
          image: slurm
          user_data:
            str_replace:
              params: {notify: {get_attr: [handle, curl_cli]}, NUMBER: "%index%"}
              template: |
                echo NUMBER
                notify --data-binary '{"status": "SUCCESS", "id": "node"}'
---
heat_template_version: 2018-08-31
resources:
  handle: {type: OS::Heat::WaitConditionHandle}
  ready: {type: OS::Heat::WaitCondition, depends_on: nodes, properties: {handle: {get_resource: handle}, timeout: 60, count: 1}}
  nodes:
    type: OS::Heat::ResourceGroup
    properties:
      count: 2
      resource_def:
        type: OS::Nova::Server
        properties:
          flavor: large
          image: slurm
          user_data:
            str_replace:
              params: {notify: {get_attr: [handle, curl_cli]}, NUMBER: "%index%"}
              template: |
                echo NUMBER
                notify --data-binary '{"status": "SUCCESS", "id": "node"}'
---
heat_template_version: 2018-08-31
resources:
  handle: {type: OS::Heat::WaitConditionHandle}
  ready: {type: OS::Heat::WaitCondition, depends_on: nodes, properties: {handle: {get_resource: handle}, timeout: 60, count: 2}}
  nodes:
    type: OS::Heat::ResourceGroup
    properties:
      count: 2
      resource_def:
        type: OS::Nova::Server
        properties:
          flavor: large
          image: slurm
          user_data:
            str_replace:
              params: {notify: {get_attr: [handle, curl_cli]}, NUMBER: "%index%"}
              template: |
                echo NUMBER
                notify --data-binary '{"status": "SUCCESS", "id": "NUMBER"}'
---
heat_template_version: 2018-08-31
resources:
  handle: {type: OS::Heat::WaitConditionHandle}
  ready: {type: OS::Heat::WaitCondition, depends_on: nodes, properties: {handle: {get_resource: handle}, timeout: 60, count: 2}}
  nodes:
    type: OS::Heat::ResourceGroup
    properties:
      count: 2
      resource_def:
        type: OS::Nova::Server
        properties:
          flavor: large
          image: slurm
          user_data:
            str_replace:
              params: {notify: {get_attr: [handle, curl_cli]}, NUMBER: "%index%"}
              template: |
                echo NUMBER
                notify --data-binary '{"status": "SUCCESS"}'
