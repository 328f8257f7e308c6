# Node 22, since the images of 24 are not built for a 32-bit Raspberry Pi.
FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm ci --ignore-scripts && npm run build && npm prune --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
WORKDIR /app
COPY --from=build /source/package.json ./
COPY --from=build /source/node_modules node_modules
COPY --from=build /source/dist dist
# `docker exec` skips the entry point, so a backup needs a command and a folder to write to.
RUN printf '#!/bin/sh\nexec node /app/dist/server/authority/main.js "$@"\n' > /usr/local/bin/red-tetris && chmod +x /usr/local/bin/red-tetris
RUN mkdir /data && chown node /data /app
USER node
ENV DATA_DIR=/data
VOLUME /data
EXPOSE 4242/tcp 4242/udp
# Any answer below 400 will do: with HTTPS_ONLY it is a redirect.
HEALTHCHECK --timeout=10s --start-period=30s CMD ["node", "-e", "http.get(`http://127.0.0.1:${process.env.PORT || 4242}/-/health`, (answer) => process.exit(answer.statusCode < 400 ? 0 : 1))"]
ENTRYPOINT ["red-tetris"]
