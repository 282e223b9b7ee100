#!/usr/bin/env bash
# One Slurm job that holds the whole cluster. Submit it from a folder that all nodes share, with `ttfuzz[cluster]` active:
#   sbatch deploy/ttfuzz.sbatch DIR --harness all --time 47h
# The arguments are those of `ttfuzz fuzz`. Leave it some of the job's time to confirm its last findings.
#SBATCH --job-name=ttfuzz
#SBATCH --nodes=4
#SBATCH --ntasks-per-node=1
#SBATCH --cpus-per-task=32
#SBATCH --mem-per-cpu=4G
#SBATCH --time=48:00:00
#SBATCH --signal=B:TERM@120
set -euo pipefail
private=$(mktemp -d "$PWD/.ttfuzz-cluster-XXXXXX")
helpers=()
# A worker that is told to end together with its scheduler can hang, and by now it holds nothing of value.
trap 'kill "${helpers[@]}" 2>/dev/null && sleep 2; kill -KILL "${helpers[@]}" 2>/dev/null || true; rm -rf "$private"' EXIT

# Whoever can reach a Dask scheduler can run code on its workers, so only the holders of this key may connect.
openssl req -x509 -newkey rsa:2048 -nodes -days 365 -subj /CN=ttfuzz \
    -keyout "$private/key.pem" -out "$private/cert.pem" 2>/dev/null
export DASK_DISTRIBUTED__COMM__REQUIRE_ENCRYPTION=True DASK_DISTRIBUTED__COMM__TLS__CA_FILE=$private/cert.pem
for role in SCHEDULER WORKER CLIENT; do
    export "DASK_DISTRIBUTED__COMM__TLS__${role}__KEY=$private/key.pem"
    export "DASK_DISTRIBUTED__COMM__TLS__${role}__CERT=$private/cert.pem"
done
no_dashboard=(--no-dashboard --dashboard-address 127.0.0.1:0)

dask scheduler --protocol tls --host "$SLURMD_NODENAME" --port 0 "${no_dashboard[@]}" \
    --scheduler-file "$private/scheduler.json" &
helpers+=($!)
until grep -qs '^}' "$private/scheduler.json"; do
    kill -0 "${helpers[0]}"
    sleep 1
done

srun --cpus-per-task="$SLURM_CPUS_PER_TASK" --kill-on-bad-exit=0 \
    dask worker --scheduler-file "$private/scheduler.json" --protocol tls "${no_dashboard[@]}" \
    --nthreads "$SLURM_CPUS_PER_TASK" --no-nanny --memory-limit 0 &
helpers+=($!)

ttfuzz fuzz "$@" --cluster "$private/scheduler.json" &
fuzz=$!
trap 'kill "$fuzz"; wait "$fuzz"; exit' TERM
wait "$fuzz"
