heat_template_version: 2018-08-31
resources:
  a: {type: OS::Heat::Value, properties: {value: {Ref: b}}} # want heat-function
---
heat_template_version: 2018-08-31
resources:
  a: {type: OS::Heat::Value, properties: {value: {"Fn::Select": [0, [x]]}}} # want heat-function
---
heat_template_version: 2018-08-31
resources:
  a: {type: OS::Heat::Value, properties: {value: {get_resource: [b]}}} # want heat-function
---
heat_template_version: 2018-08-31
resources:
  a: {type: OS::Heat::Value, properties: {value: {get_attr: name}}} # want heat-function
---
heat_template_version: 2018-08-31
resources:
  a: {type: OS::Heat::Value, properties: {value: {get_param: []}}} # want heat-function
---
heat_template_version: 2018-08-31
resources:
  a: {type: OS::Heat::Value, properties: {value: {get_file: [x]}}} # want heat-function
---
heat_template_version: 2018-08-31
resources:
  a: {type: OS::Heat::Value, properties: {value: {list_join: [x]}}} # want heat-function
---
heat_template_version: 2018-08-31
resources:
  a: {type: OS::Heat::Value, properties: {value: {list_join: [",", x, z]}}} # want heat-function
---
heat_template_version: 2018-08-31
resources:
  a: {type: OS::Heat::Value, properties: {value: {str_replace: {template: x}}}} # want heat-function
---
heat_template_version: 2018-08-31
resources:
  a: {type: OS::Heat::Value, properties: {value: {str_replace: {template: x, params: [x]}}}} # want heat-function
---
heat_template_version: 2018-08-31
resources:
  a: {type: OS::Heat::Value, properties: {value: {str_replace: {template: [x], params: {}}}}} # want heat-function
---
heat_template_version: 2018-08-31
resources:
  a: {type: OS::Heat::Value, properties: {value: {repeat: {template: x}}}} # want heat-function
---
heat_template_version: 2018-08-31
resources:
  a: {type: OS::Heat::Value, properties: {value: {if: [true, x]}}} # want heat-function
---
heat_template_version: 2018-08-31
resources:
  a: {type: OS::Heat::Value, properties: {value: {filter: [x]}}} # want heat-function
---
heat_template_version: 2018-08-31
resources:
  a: {type: OS::Heat::Value, properties: {value: {contains: x}}} # want heat-function
---
heat_template_version: 2018-08-31
resources:
  a: {type: OS::Heat::Value, properties: {value: {yaql: {expression: $, extra: 1}}}} # want heat-function
---
heat_template_version: 2018-08-31
resources:
  a: {type: OS::Heat::Value, properties: {value: {make_url: {hostname: x}}}} # want heat-function
---
heat_template_version: 2018-08-31
resources:
  a: {type: OS::Heat::Value, properties: {value: {str_split: x}}} # want heat-function
---
heat_template_version: 2018-08-31
resources:
  a: {type: OS::Heat::Value, properties: {value: {map_merge: 1}}} # want heat-function
---
heat_template_version: 2018-08-31
resources:
  a: {type: OS::Heat::Value, properties: {value: {digest: [md5]}}} # want heat-function
---
heat_template_version: 2018-08-31
resources:
  a: {type: OS::Heat::Value, properties: {value: {resource_facade: name}}} # want heat-function
---
heat_template_version: 2018-08-31
resources:
  a: {type: OS::Heat::Value, properties: {value: {get_param: OS::stack_id, extra: 1}}} # want heat-function
---
heat_template_version: 2018-08-31
resources:
  a: {type: OS::Heat::Value, properties: {value: {"get_param\u00a0": OS::stack_id}}} # want heat-function
---
heat_template_version: 2018-08-31
resources:
  a: {type: OS::Heat::Value, properties: {value: {get_param:name}}} # want heat-function
---
heat_template_version: 2015-04-30
resources:
  a: {type: OS::Heat::Value, properties: {value: {list_join: [",", [x], [z]]}}} # want heat-function
---
heat_template_version: 2016-04-08
resources:
  a: {type: OS::Heat::Value, properties: {value: {if: [true, x, z]}}} # want heat-function
---
heat_template_version: 2016-04-08
resources:
  a: {type: OS::Heat::Value, properties: {value: [{filter: name}, {if: ready}, {contains: 1, repeat: 2}, {equals: [1]}]}}
---
heat_template_version: 2013-05-23
resources:
  a: {type: OS::Heat::Value, properties: {value: {"Fn::Join": [",", [x]]}}}
---
heat_template_version: wallaby
resources:
  a: {type: OS::Heat::Value, properties: {value: [{if: [true, x]}, {list_join: [",", [x], null]}, {list_concat: {list_concat: [[[x]]]}}]}}
---
heat_template_version: 2018-08-31
resources:
  a: {type: OS::Heat::Value, properties: {value: {str_replace_strict: {template: x, params: {z: 1}}}}} # want heat-placeholder
---
heat_template_version: 2018-08-31
resources:
  a: {type: OS::Heat::Value, properties: {value: {str_replace_vstrict: {template: x, params: {x: ""}}}}} # want heat-placeholder
---
heat_template_version: 2018-08-31
outputs:
  a: {value: {str_replace: {template: x, params: {w: 1, z: 1}}}} # want heat-placeholder
---
heat_template_version: 2018-08-31
outputs:
  a: {value: {str_replace: {template: __host__, params: {__hots__: 1}}}} # want heat-placeholder
---
heat_template_version: 2018-08-31
outputs:
  a: {value: {str_replace: {template: "%host% %port%", params: {"%host%": 1}}}} # want heat-placeholder
---
# Look-alikes of unfilled placeholders.
heat_template_version: 2018-08-31
resources:
  script:
    type: OS::Heat::SoftwareConfig
    properties:
      config:
        str_replace:
          params: {__outer__: x}
          template:
            str_replace:
              params: {__name_1__: x, "%day%": x, $host: x, $hostname: x}
              template: |
                echo __name_1__ __outer__ %day% $host $hostname $HOME ${USER} {{ item }} %PATH% $(date +%Y%m%d)
                python3 -c 'print(__name__, __file__)'
                sed -i s/__later__/x/ slurm.conf
outputs:
  names:
    value:
      repeat:
        for_each: {"%rack%": [a, b]}
        template: {str_replace: {template: "%site%-%rack%-%index%", params: {"%site%": x}}}
