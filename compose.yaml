services:
  mastermind:
    build: .
    restart: unless-stopped
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Put DISCORD_TOKEN in .env}
    volumes:
      - data:/data
    logging:
      driver: local  # rotates by itself

volumes:
  data:
