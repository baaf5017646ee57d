FROM node:22.18.0-bookworm-slim AS node
FROM python:3.11.13-slim-bookworm AS python

FROM python AS build
COPY --from=node /usr/local/bin/node /usr/local/bin/
COPY --from=node /usr/local/lib/node_modules/npm /usr/local/lib/node_modules/npm
RUN ln -s ../lib/node_modules/npm/bin/npm-cli.js /usr/local/bin/npm
WORKDIR /source

# Everything locked is fetched and checked by its hash. Only what the game needs is installed from it.
COPY requirements.lock ./
RUN pip download --no-cache-dir --no-deps --require-hashes --requirement requirements.lock --dest /wheels
COPY web/package.json web/package-lock.json web/.npmrc web/
RUN cd web && npm ci

COPY . .
RUN python -m venv --without-pip /opt/vampir \
    && pip wheel --no-cache-dir --no-deps --no-index --find-links /wheels --wheel-dir dist . \
    && pip --python /opt/vampir/bin/python install --no-cache-dir --no-index --find-links /wheels dist/*.whl

FROM python
RUN useradd --uid 10001 --no-create-home vampir && install --directory --owner vampir /data
COPY --from=build /opt/vampir /opt/vampir
ENV PATH=/opt/vampir/bin:$PATH VAMPIR_DATA=/data
USER 10001
EXPOSE 8000
ENTRYPOINT ["vampir"]
CMD ["serve"]
