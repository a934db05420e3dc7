FROM python:3.12-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/crumbtable && /opt/crumbtable/bin/pip install --no-cache-dir --constraint constraints.txt ".[bots]"

FROM python:3.12-slim
RUN useradd --system --uid 10001 --create-home --home-dir /data crumbtable
COPY --from=build /opt/crumbtable /opt/crumbtable
ENV PATH=/opt/crumbtable/bin:$PATH CRUMBTABLE_DATA_DIR=/data
USER crumbtable
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --start-period=60s CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["crumbtable", "serve", "--host", "0.0.0.0"]
