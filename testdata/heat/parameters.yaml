heat_template_version: 2018-08-31
parameters:
  p: {type: String} # want heat-parameter
---
heat_template_version: 2018-08-31
parameters:
  p: {default: 1} # want heat-parameter
---
heat_template_version: 2018-08-31
parameters:
  p: {type: string, required: true} # want heat-parameter
---
heat_template_version: 2018-08-31
parameters:
  p: {type: string, tags: x} # want heat-parameter
---
heat_template_version: 2018-08-31
parameters:
  p: {type: string, constraints: {length: {min: 1}}} # want heat-parameter
---
heat_template_version: 2018-08-31
parameters:
  p: {type: string, constraints: [length]} # want heat-parameter
---
heat_template_version: 2018-08-31
parameters:
  p: {type: string, constraints: [{description: short}]} # want heat-parameter
---
heat_template_version: 2018-08-31
parameters:
  p: {type: string, constraints: [{pattern: x}]} # want heat-parameter
---
heat_template_version: 2018-08-31
parameters:
  p: {type: string, constraints: [{range: {min: 1}}]} # want heat-parameter
---
heat_template_version: 2018-08-31
parameters:
  p: {type: number, constraints: [{length: {min: 1}}]} # want heat-parameter
---
heat_template_version: 2018-08-31
parameters:
  p: {type: number, constraints: [{allowed_pattern: x}]} # want heat-parameter
---
heat_template_version: 2018-08-31
parameters:
  p: {type: json, constraints: [{allowed_values: [x]}]} # want heat-parameter
---
heat_template_version: 2018-08-31
parameters:
  p: {type: number, constraints: [{range: {}}]} # want heat-parameter
---
heat_template_version: 2018-08-31
parameters:
  p: {type: number, constraints: [{range: {minimum: 1}}]} # want heat-parameter
---
heat_template_version: 2018-08-31
parameters:
  p: {type: number, constraints: [{range: {min: one}}]} # want heat-parameter
---
heat_template_version: 2018-08-31
parameters:
  p: {type: number, constraints: [{modulo: {step: 2}}]} # want heat-parameter
---
heat_template_version: 2018-08-31
parameters:
  p: {type: string, constraints: [{allowed_values: x}]} # want heat-parameter
---
heat_template_version: 2018-08-31
parameters:
  p: string # want heat-parameter
---
heat_template_version: pike
parameters:
  p: {type: string, tags: [x]} # want heat-parameter
---
heat_template_version: newton
parameters:
  p: {type: number, constraints: [{modulo: {step: 2, offset: 0}}]} # want heat-parameter
---
heat_template_version: 2018-08-31
parameter_groups:
  - parameters: [q] # want heat-parameter
parameters:
  p: {type: string}
---
heat_template_version: 2018-08-31
parameter_groups:
  - parameters: [p]
  - parameters: [p] # want heat-parameter
parameters:
  p: {type: string}
---
heat_template_version: 2018-08-31
parameter_groups:
  - label: Nodes # want heat-parameter
---
heat_template_version: 2018-08-31
parameter_groups: {label: Nodes} # want heat-parameter
---
heat_template_version: 2018-08-31
parameter_groups:
  - {label: Nodes, parameters: [p]}
parameters:
  p: {type: string, constraints: null, hidden: true, immutable: true, tags: [x]}
  q: {type: string, constraints: [{custom_constraint: nova.flavor, description: a flavor}]}
  r: {type: number, constraints: [{range: {min: "1", max: null}}]}
