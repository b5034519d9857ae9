heat_template_version: mitaka # want heat-version
---
heat_template_version: Rocky # want heat-version
---
heat_template_version: 2018 # want heat-version
---
# A later date is a warning.
heat_template_version: 2031-01-01 # want heat-version
---
heat_template_version: "2013-05-23"
parameters:
resources: []
outputs:
---
heat_template_version: 2018-08-31
resource: {} # want heat-structure
---
heat_template_version: 2016-04-08
conditions: {} # want heat-structure
---
heat_template_version: 2018-08-31
conditions: # want heat-structure
---
heat_template_version: 2018-08-31
resources: [a] # want heat-structure
---
heat_template_version: 2018-08-31
resources:
  a: # want heat-structure
---
heat_template_version: 2018-08-31
resources:
  a: {properties: {}} # want heat-structure
---
heat_template_version: 2018-08-31
resources:
  a: {type: [OS::Neutron::Net]} # want heat-structure
---
heat_template_version: 2018-08-31
resources:
  a:
    type: OS::Neutron::Net
    properties: # want heat-structure
---
heat_template_version: 2018-08-31
resources:
  a: {type: OS::Neutron::Net, metadata: [x]} # want heat-structure
---
heat_template_version: 2016-04-08
resources:
  a: {type: OS::Neutron::Net, condition: true} # want heat-structure
---
heat_template_version: 2016-04-08
resources:
  a: {type: OS::Neutron::Net, deletion_policy: retain} # want heat-structure
---
heat_template_version: 2018-08-31
resources:
  a: {type: OS::Neutron::Net}
  b: {type: OS::Neutron::Net, depends_on: {get_resource: a}} # want heat-structure
---
heat_template_version: 2018-08-31
resources:
  a: {type: OS::Neutron::Net}
  b: {type: OS::Neutron::Net, depends_on: [{get_resource: a}]} # want heat-structure
---
heat_template_version: 2018-08-31
resources:
  a: {type: OS::Neutron::Net}
  b: {type: OS::Neutron::Net, external_id: abc, depends_on: a} # want heat-structure
---
heat_template_version: 2018-08-31
parameters:
  a: {type: string, default: x}
resources:
  a: {type: OS::Neutron::Net} # want heat-structure
---
heat_template_version: 2018-08-31
outputs:
  a: {description: nothing} # want heat-structure
---
heat_template_version: 2018-08-31
outputs:
  a: {values: 1} # want heat-structure
---
heat_template_version: 2018-08-31
outputs:
  a: 1 # want heat-structure
---
heat_template_version: 2018-08-31
outputs:
  a: {value: 1, label: A} # want heat-structure
---
heat_template_version: newton
parameters:
  policy: {type: string, default: Retain}
resources:
  a: {properties: {}, type: OS::Neutron::Net, description: text, deletion_policy: retain, depends_on: []}
  b: {type: OS::Neutron::Net, deletion_policy: {get_param: policy}}
outputs:
  a: {value: null}
---
heat_template_version: 2018-08-31
description: one
description: two # want heat-duplicate-key
resources:
  a: {type: OS::Neutron::Net, type: OS::Neutron::Net} # want heat-duplicate-key
---
# Three of a key are one finding.
heat_template_version: 2018-08-31
resources:
  a: {type: OS::Neutron::Net}
  b: {type: OS::Neutron::Net}
  c: {type: OS::Neutron::Net}
  d:
    type: OS::Neutron::Net
    depends_on: a
    depends_on: b
    depends_on: c # want heat-duplicate-key
---
# A written key overrides a merged one, above or below it.
heat_template_version: 2018-08-31
resources:
  a: &first {type: OS::Neutron::Net, depends_on: b}
  b: {depends_on: [], <<: *first}
---
heat_template_version: 2018-08-31
resources:
  a: {type: ""} # want heat-structure
