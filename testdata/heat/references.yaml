heat_template_version: 2018-08-31
resources:
  a: {type: OS::Heat::Value, properties: {value: {get_resource: b}}} # want heat-unknown-reference
---
heat_template_version: 2018-08-31
resources:
  a: {type: OS::Heat::Value, properties: {value: {get_attr: [b, name]}}} # want heat-unknown-reference
---
heat_template_version: 2018-08-31
resources:
  a: {type: OS::Heat::Value, properties: {value: {get_param: b}}} # want heat-unknown-reference
---
heat_template_version: 2018-08-31
resources:
  a: {type: OS::Heat::Value, properties: {value: {get_param: [b, 0]}}} # want heat-unknown-reference
---
heat_template_version: 2018-08-31
resources:
  a: {type: OS::Heat::Value, properties: {value: {get_param: OS::region}}} # want heat-unknown-reference
---
heat_template_version: 2018-08-31
resources:
  a: {type: OS::Heat::Value, properties: {value: [{get_param: b}, {get_param: b}]}} # want heat-unknown-reference
---
heat_template_version: 2018-08-31
resources:
  a: {type: OS::Heat::Value, properties: {value: {if: [true, {get_resource: b}, x]}}} # want heat-unknown-reference
---
heat_template_version: 2018-08-31
resources:
  a: {type: OS::Heat::Value, properties: {value: {if: [false, {get_resource: b}, x]}}} # want heat-unknown-reference
---
heat_template_version: 2018-08-31
resources:
  a: {type: OS::Neutron::Net, depends_on: [b]} # want heat-unknown-reference
---
heat_template_version: 2018-08-31
outputs:
  a: {value: {get_attr: [b, name]}} # want heat-unknown-reference
---
heat_template_version: 2018-08-31
outputs:
  a: {value: {get_resource: b}} # want heat-unknown-reference
---
heat_template_version: 2018-08-31
outputs:
  a: {value: {get_param: b}} # want heat-unknown-reference
---
heat_template_version: 2018-08-31
parameters:
  big: {type: boolean, default: true}
resources:
  a: {type: OS::Neutron::Net, condition: {get_param: big}, depends_on: b} # want heat-unknown-reference
---
heat_template_version: 2018-08-31
parameters:
  big: {type: boolean, default: false}
resources:
  a: {type: OS::Neutron::Net, condition: {get_param: big}, depends_on: b} # want heat-unknown-reference
---
heat_template_version: 2018-08-31
resources:
  a: {type: OS::Heat::None, properties: {x: {get_param: b}}} # want heat-unknown-reference
---
heat_template_version: 2018-08-31
parameters:
  n: {type: string, default: y}
  y: {type: json, default: {}}
resources:
  absent: {type: OS::Neutron::Net, condition: false}
  a:
    type: OS::Heat::Value
    depends_on: absent
    properties:
      value: [{get_param: n}, {get_param: [y, no_such_key]}, {get_param: {get_param: n}}, {get_param: OS::stack_name}]
---
heat_template_version: 2018-08-31
resources:
  a: {type: OS::Heat::Value, properties: {value: {get_attr: [a, value]}}} # want heat-dependency-cycle
---
heat_template_version: 2018-08-31
resources:
  a: {type: OS::Neutron::Net, depends_on: b}
  b: {type: OS::Neutron::Net, depends_on: c}
  c: {type: OS::Neutron::Net, depends_on: a, metadata: {x: {get_resource: a}}} # want heat-dependency-cycle
---
heat_template_version: 2018-08-31
resources:
  a: {type: OS::Neutron::Net, depends_on: b}
  b: {type: OS::Neutron::Net, condition: false, depends_on: a} # want heat-dependency-cycle
