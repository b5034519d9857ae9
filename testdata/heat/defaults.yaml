heat_template_version: 2018-08-31
parameters:
  p: {type: number, default: 0, constraints: [{range: {min: 1}}]} # want heat-parameter-default
---
heat_template_version: 2018-08-31
parameters:
  p: {type: number, default: many, constraints: [{range: {min: 1}}]} # want heat-parameter-default
---
heat_template_version: 2018-08-31
parameters:
  p: {type: number, default: 3, constraints: [{modulo: {step: 2, offset: 0}}]} # want heat-parameter-default
---
heat_template_version: 2018-08-31
parameters:
  p: {type: number, default: 3, constraints: [{allowed_values: [1, 2]}]} # want heat-parameter-default
---
heat_template_version: 2018-08-31
parameters:
  p: {type: string, default: "", constraints: [{length: {min: 1}}]} # want heat-parameter-default
---
heat_template_version: 2018-08-31
parameters:
  p: {type: string, default: 202, constraints: [{length: {min: 1}}]} # want heat-parameter-default
---
heat_template_version: 2018-08-31
parameters:
  p: {type: string, default: 202, constraints: [{allowed_pattern: "[0-9]+"}]} # want heat-parameter-default
---
heat_template_version: 2018-08-31
parameters:
  p: {type: string, default: ab, constraints: [{allowed_pattern: "a|ab"}]} # want heat-parameter-default
---
heat_template_version: 2018-08-31
parameters:
  p: {type: string, default: yes, constraints: [{allowed_values: ["yes", "no"]}]} # want heat-parameter-default
---
heat_template_version: 2018-08-31
parameters:
  p: {type: string, default: 3.10, constraints: [{allowed_values: ["3.10"]}]} # want heat-parameter-default
---
heat_template_version: 2018-08-31
parameters:
  p: {type: string, default: 0644, constraints: [{allowed_values: ["0644"]}]} # want heat-parameter-default
---
heat_template_version: 2018-08-31
parameters:
  p: {type: comma_delimited_list, default: 5} # want heat-parameter-default
---
heat_template_version: 2018-08-31
parameters:
  p: {type: comma_delimited_list, default: "a,c", constraints: [{allowed_values: [a, b]}]} # want heat-parameter-default
---
heat_template_version: 2018-08-31
parameters:
  p: {type: comma_delimited_list, default: [1], constraints: [{allowed_values: [1, 2]}]} # want heat-parameter-default
---
heat_template_version: 2018-08-31
parameters:
  p: {type: comma_delimited_list, default: [a, b], constraints: [{length: {max: 1}}]} # want heat-parameter-default
---
heat_template_version: 2018-08-31
parameters:
  p: {type: boolean, default: false, constraints: [{allowed_values: [true]}]} # want heat-parameter-default
---
heat_template_version: 2018-08-31
parameters:
  flavor: {type: string, default: 202}
  empty: {type: string, default: "", constraints: [{allowed_pattern: "[a-z]*"}]}
  required: {type: string, default: null, constraints: [{length: {min: 1}}]}
  letter: {type: string, default: y, constraints: [{allowed_pattern: "[yn]"}, {allowed_values: ["y", "n"]}]}
  exponent: {type: string, default: 1e3, constraints: [{length: {max: 3}}]}
  word: {type: string, default: yes, constraints: [{allowed_values: ["True"]}]}
  whole: {type: string, default: 2.0, constraints: [{allowed_values: ["2.0"]}]}
  minutes: {type: number, default: 1:30, constraints: [{range: {min: 90, max: 90}}]}
  quoted: {type: number, default: "2", constraints: [{allowed_values: [2.0]}, {modulo: {step: 2, offset: 0}}]}
  flag: {type: boolean, default: "y", constraints: [{allowed_values: [true]}]}
  lookahead: {type: string, default: ab, constraints: [{allowed_pattern: "(?=a)ab"}]}
  at_most: {type: string, default: aa, constraints: [{allowed_pattern: "a{,3}"}]}
  accented: {type: string, default: café, constraints: [{allowed_pattern: '\w+'}, {length: {max: 4}}]}
  items: {type: comma_delimited_list, default: [1, b], constraints: [{allowed_values: ["1", b]}]}
