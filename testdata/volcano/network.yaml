# Each of these exists, or may.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: known-hosts
spec:
  plugins: {svc: []}
  tasks:
    - name: mpi-worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: example.com/solver:1.0
              command: [sh, -c, 'cat /etc/volcano/mpi_worker.host /etc/volcano/$ROLE.host; run $VC_MPI_WORKER_NUM ${VC_PS_HOSTS:-}']
---
# A variable for no task.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: unknown-hosts
spec:
  plugins: {svc: []}
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: example.com/solver:1.0
              command: [sh, -c, 'run $VC_WORKERS_HOSTS $VC_WORKERS_HOSTS'] # want volcano-hostfile
---
# Volcano picks the DNS policy, and the config file the port.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: host-network
spec:
  plugins: {ssh: [], svc: []}
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          hostNetwork: true
          containers:
            - name: main
              image: example.com/solver:1.0
              command: [sh, -c, 'sshd -D -f /opt/sshd_config']
---
# The node's resolver, where no pod's name is needed.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: node-dns
spec:
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          hostNetwork: true
          dnsPolicy: Default
          containers: [{name: main, image: example.com/solver:1.0}]
---
# The entrypoint's server, known by its port.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: declared-port
spec:
  plugins: {ssh: [], svc: []}
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          hostNetwork: true
          containers:
            - name: main
              image: example.com/solver:1.0
              ports: [{containerPort: 22}] # want volcano-host-network-ssh
---
# The image's config may have moved the port too.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: moved-port
spec:
  plugins: {ssh: [--ssh-port=2222], svc: []}
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          hostNetwork: true
          containers:
            - name: main
              image: example.com/solver:1.0
              command: [sh, -c, 'sshd -D']
---
# Root's ssh refuses a key that others can read.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: open-key
spec:
  plugins: {ssh: [--ssh-key-file-path=/keys], svc: []} # want volcano-ssh-user
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          securityContext: {runAsUser: 0}
          containers:
            - name: main
              image: example.com/solver:1.0
              command: [sh, -c, 'mpirun -np 2 solver']
---
# Unless it is copied first.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: copied-key
spec:
  plugins: {ssh: [--ssh-key-file-path=/keys], svc: []}
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          securityContext: {runAsUser: 0}
          containers:
            - name: main
              image: example.com/solver:1.0
              command: [sh, -c, 'install -m 600 /keys/id_rsa /root/.ssh/; mpirun -np 2 solver']
---
# This user needs no key.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: no-ssh
spec:
  plugins: {ssh: [], svc: []}
  tasks:
    - name: worker
      replicas: 2
      template:
        spec:
          restartPolicy: Never
          securityContext: {runAsUser: 1000}
          containers:
            - name: main
              image: example.com/solver:1.0
              command: [sh, -c, 'python3 train.py']
