# A fuzzing runner. The campaign lives in the volume /campaign.
#   docker build --build-arg TRITON=3.9.0 -t ttfuzz .
#   docker run --init -v ttfuzz:/campaign ttfuzz fuzz /campaign --harness all --time 2d
FROM python:3.12-slim-bookworm

ARG TRITON=3.9.0
ENV TRITON=${TRITON} PIP_NO_CACHE_DIR=1

COPY scripts/setup-system /usr/local/sbin/setup-system
RUN setup-system \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --create-home --uid 1000 fuzzer \
    && install -d -o fuzzer /campaign /opt/ttfuzz

COPY --chown=fuzzer . /opt/ttfuzz
USER 1000
RUN venv=$(/opt/ttfuzz/scripts/setup --cluster) && ln -s "$venv" /opt/ttfuzz/.venv-image
ENV PATH=/opt/ttfuzz/.venv-image/bin:${PATH}

VOLUME /campaign
WORKDIR /campaign
ENTRYPOINT ["/opt/ttfuzz/scripts/run"]
CMD ["fuzz", "/campaign", "--harness", "all", "--time", "1d"]
