FROM python:3.12-slim-bookworm AS build
WORKDIR /src
COPY pyproject.toml constraints.txt README.md ./
COPY bot bot
COPY data data
RUN python -m venv /opt/mastermind \
    && /opt/mastermind/bin/pip install --no-cache-dir -c constraints.txt .

FROM python:3.12-slim-bookworm
RUN useradd --uid 10001 --no-create-home mastermind \
    && install -d -o mastermind -g mastermind -m 700 /data /backups
COPY --from=build /opt/mastermind /opt/mastermind
ENV PATH=/opt/mastermind/bin:$PATH \
    MASTERMIND_DB=/data/mastermind.db \
    MASTERMIND_HEALTH_PORT=8080
USER mastermind
WORKDIR /data
VOLUME /data
HEALTHCHECK --timeout=10s --start-period=60s CMD ["mastermind", "health"]
ENTRYPOINT ["mastermind"]
CMD ["run"]
