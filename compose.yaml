services:
  game:
    build: .
    image: red-tetris
    init: true
    restart: unless-stopped
    ports:
      - 4242:4242/tcp
      - 4242:4242/udp
    volumes:
      - data:/data
    # Each is taken from the shell, or from a .env file beside this one.
    environment:
      - LAN_HOST
      - PUBLIC_ADDRESS
      - SERVER_PASSWORD
      - BASE_PATH
      - TRUST_PROXY
      - HTTPS_ONLY
      - WEBRTC
      - MAX_ROOMS
      - MAX_PER_ADDRESS

volumes:
  data:
    # The same one as in the manual's `docker run`.
    name: red-tetris
