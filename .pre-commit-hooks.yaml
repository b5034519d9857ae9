- id: hpcpolicy
  name: hpcpolicy
  description: Check HPC and AI batch jobs, and Heat templates.
  entry: hpcpolicy lint
  language: golang
  files: (?i)\.(ya?ml|json|hot)$
  # One process sees all the files, so a job meets its ConfigMap.
  require_serial: true

- id: hpcpolicy-fix
  name: hpcpolicy (fix)
  description: Check HPC and AI batch jobs, and make the fixes that are certain.
  entry: hpcpolicy lint --fix
  language: golang
  files: (?i)\.(ya?ml|json|hot)$
  require_serial: true
