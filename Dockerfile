FROM node:24-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm ci --ignore-scripts && npm run build && npm prune --omit=dev --ignore-scripts

FROM node:24-bookworm-slim
WORKDIR /app
COPY --from=build /source/package.json ./
COPY --from=build /source/node_modules node_modules
COPY --from=build /source/dist dist
RUN mkdir /data && chown node /data
USER node
ENV DATA_DIR=/data
VOLUME /data
EXPOSE 4242/tcp 4242/udp
ENTRYPOINT ["node", "dist/server/authority/main.js"]
