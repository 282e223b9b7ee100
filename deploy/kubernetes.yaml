# A campaign that runs for good, a day at a time. Build the Dockerfile, push it, and put its name in both `image` lines.
#   kubectl apply -f deploy/kubernetes.yaml
#   kubectl scale deployment ttfuzz-workers --replicas 16
#   kubectl exec deployment/ttfuzz -c fuzz -- ttfuzz findings /campaign
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: ttfuzz-campaign
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests:
      storage: 25Gi
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ttfuzz
spec:
  replicas: 1
  strategy:
    type: Recreate
  selector:
    matchLabels: {app: ttfuzz, role: scheduler}
  template:
    metadata:
      labels: {app: ttfuzz, role: scheduler}
    spec:
      automountServiceAccountToken: false
      shareProcessNamespace: true
      terminationGracePeriodSeconds: 60
      securityContext: {runAsNonRoot: true, fsGroup: 1000}
      containers:
        - name: scheduler
          image: &image ttfuzz
          command: [dask, scheduler, --host, 0.0.0.0, --port, "8786", --no-dashboard, --dashboard-address, "127.0.0.1:0"]
          lifecycle:
            preStop: # so that `fuzz` can still collect its shifts
              exec:
                command: [sleep, "45"]
        - name: fuzz
          image: *image
          command: [ttfuzz, fuzz, /campaign, --harness, all, --time, 1d, --cluster, "tcp://127.0.0.1:8786"]
          resources:
            requests: {cpu: "2", memory: 8Gi}
          volumeMounts:
            - {name: campaign, mountPath: /campaign}
      volumes:
        - name: campaign
          persistentVolumeClaim:
            claimName: ttfuzz-campaign
---
apiVersion: v1
kind: Service
metadata:
  name: ttfuzz-scheduler
spec:
  selector: {app: ttfuzz, role: scheduler}
  ports:
    - port: 8786
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ttfuzz-workers
spec:
  replicas: 8
  selector:
    matchLabels: {app: ttfuzz, role: worker}
  template:
    metadata:
      labels: {app: ttfuzz, role: worker}
    spec:
      automountServiceAccountToken: false
      shareProcessNamespace: true
      securityContext: {runAsNonRoot: true}
      containers:
        - name: worker
          image: ttfuzz
          command: [dask, worker, "tcp://ttfuzz-scheduler:8786"]
          args: [--nthreads, "4", --no-nanny, --memory-limit, "0", --no-dashboard, --dashboard-address, "127.0.0.1:0"]
          resources:
            requests: {cpu: "4", memory: 16Gi}
---
# Whoever can reach a Dask scheduler or worker can run code on it. This needs a network plug-in that enforces policies.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: ttfuzz
spec:
  podSelector:
    matchLabels: {app: ttfuzz}
  ingress:
    - from:
        - podSelector:
            matchLabels: {app: ttfuzz}
