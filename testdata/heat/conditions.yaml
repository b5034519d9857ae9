heat_template_version: 2018-08-31
conditions:
  b: true
  c: b # want heat-condition
---
heat_template_version: 2018-08-31
conditions:
  c: {not: missing} # want heat-condition
resources:
  a: {type: OS::Neutron::Net, condition: c}
---
heat_template_version: 2018-08-31
conditions:
  unused: {not: missing} # want heat-condition
---
heat_template_version: 2018-08-31
conditions:
  c: {and: [true, d]}
  d: {not: c} # want heat-condition
resources:
  a: {type: OS::Neutron::Net, condition: c}
---
heat_template_version: 2018-08-31
conditions:
  c: {equals: [{list_join: [",", [x]]}, x]} # want heat-condition
---
heat_template_version: newton
conditions:
  c: {contains: [x, [x]]} # want heat-condition
---
heat_template_version: 2018-08-31
conditions:
  c: {or: [true]} # want heat-function
---
heat_template_version: 2018-08-31
conditions:
  c: {equals: [1]} # want heat-function
---
heat_template_version: 2018-08-31
parameters:
  p: {type: string, default: "true"}
conditions:
  c: {get_param: p} # want heat-condition
resources:
  a: {type: OS::Neutron::Net, condition: c}
---
heat_template_version: 2018-08-31
parameters:
  big: {type: boolean, default: true}
resources:
  a: {type: OS::Heat::Value, properties: {value: {if: [big, x, z]}}} # want heat-condition
---
heat_template_version: 2018-08-31
resources:
  a: {type: OS::Neutron::Net, condition: [x]} # want heat-condition
---
heat_template_version: 2018-08-31
outputs:
  a: {value: 1, condition: missing} # want heat-condition
---
heat_template_version: 2018-08-31
parameters:
  size: {type: number, default: "2"}
  site: {type: string, default: 1}
conditions:
  c: {and: [{equals: [{get_param: size}, 2]}, {equals: [{get_param: site}, "1"]}, {not: false}]}
resources:
  a: {type: OS::Neutron::Net, condition: c, depends_on: b} # want heat-unknown-reference
---
heat_template_version: 2018-08-31
parameters:
  big: {type: boolean, default: true}
conditions:
  b: {get_param: big}
  c: {or: [b, {not: b}, {contains: [x, [x]]}, {yaql: {expression: "true"}}]}
resources:
  a: {type: OS::Neutron::Net, condition: c}
  d: {type: OS::Heat::Value, condition: {not: c}, properties: {value: {if: [{equals: [1, 2]}, x, z]}}}
outputs:
  a: {value: 1, condition: null}
---
# Heat never reaches the second operand, so this is a warning.
heat_template_version: 2018-08-31
resources:
  a: {type: OS::Neutron::Net, condition: {or: [true, missing]}} # want heat-condition
