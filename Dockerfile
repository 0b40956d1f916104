# The whole course, ready to run with no network. See docs/deploy.md.
#
#   docker build -t pathlab . && docker run --rm -p 127.0.0.1:8888:8888 -v pathlab:/home/jovyan pathlab

FROM golang:1.26.8-bookworm AS go
WORKDIR /src
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -buildvcs=false -ldflags=-s -o /pathlab .
# Go's own tests are left out. src/cmd stays, since set-up builds the compiler for the browser from it.
RUN cd /usr/local/go \
 && rm -rf api doc misc test \
 && find src \( -name testdata -o -name '*_test.go' \) -prune -exec rm -rf {} +

FROM mambaorg/micromamba:2.3.2 AS jupyter
USER root
COPY docker/environment.yml /tmp/
RUN micromamba create --yes --quiet --prefix /opt/jupyter --override-channels --channel conda-forge --file /tmp/environment.yml \
 && cd /opt/jupyter \
 && rm -rf include share/doc share/man \
 && find . \( -name '*.a' -o -name '*.js.map' \) -delete

FROM debian:12.11-slim
# Binder passes these two.
ARG NB_USER=jovyan
ARG NB_UID=1000
RUN useradd --create-home --shell /bin/bash --uid "$NB_UID" "$NB_USER" \
 && install -d -o "$NB_UID" /opt/pathlab
COPY --from=go /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=go /usr/local/go /usr/local/go
COPY --from=jupyter /opt/jupyter /opt/jupyter
COPY --from=go /pathlab /usr/local/bin/pathlab
COPY docker/health.py docker/start.sh /usr/local/lib/pathlab/
COPY docker/profile.sh /etc/profile.d/pathlab.sh

# Only the course and the learner's settings are in the home folder, so a volume mounted there hides no tool or cache.
ENV USER=$NB_USER \
    HOME=/home/$NB_USER \
    SHELL=/bin/bash \
    LANG=C.UTF-8 \
    PATH=/opt/jupyter/bin:/usr/local/go/bin:$PATH \
    PATHLAB_DIR=/home/$NB_USER/pathlab-course \
    PATHLAB_SETTINGS=/home/$NB_USER/.pathlab-jupyter \
    PATHLAB_HOME=/opt/pathlab \
    PATHLAB_PYTHON=/opt/jupyter/bin/python \
    GOCACHE=/opt/pathlab/go-build \
    GOMODCACHE=/opt/pathlab/go-mod
USER $NB_UID
WORKDIR $HOME

# The first set-up builds the tools, with caches that are thrown away. The second
# compiles the course again, into caches that then hold only what cells need.
# Go drops cache entries that are five days old, so they are dated ahead.
RUN GOCACHE=/tmp/tools/build GOMODCACHE=/tmp/tools/mod pathlab setup \
 && chmod -R u+w /tmp/tools && rm -rf /tmp/tools /opt/pathlab/courses \
 && pathlab setup \
 && grep -q '"tools"' /opt/pathlab/courses/*/share/kernels/pathlab/go/manifest.json \
 && find "$GOCACHE" -type f -exec touch -d 2037-12-31 {} +

EXPOSE 8888
HEALTHCHECK --interval=30s --timeout=10s --start-period=30s CMD ["python", "/usr/local/lib/pathlab/health.py"]
# Any command, such as Binder's or JupyterHub's, finds the course unpacked and its kernel in place.
ENTRYPOINT ["tini", "--", "pathlab", "exec", "--"]
CMD ["sh", "/usr/local/lib/pathlab/start.sh"]
