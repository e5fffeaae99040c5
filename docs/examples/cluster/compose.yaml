services:
  database:
    image: postgres:15
    environment:
      POSTGRES_USER: magicboard
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD:?}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: pg_isready -h 127.0.0.1 -U magicboard
      interval: 2s
      retries: 30
    restart: unless-stopped

  node1: &node
    build: ../../..
    environment:
      MAGICBOARD_DATABASE: jdbc:postgresql://database/magicboard?user=magicboard&password=${DATABASE_PASSWORD:?}
      MAGICBOARD_TEACHER_KEY: ${TEACHER_KEY:?}
      MAGICBOARD_PUBLIC_URL: ${PUBLIC_URL:?}
      MAGICBOARD_TRUSTED_PROXY: 172.30.70.2
    depends_on:
      database: { condition: service_healthy }
    networks:
      default: { ipv4_address: 172.30.70.11 }
    restart: unless-stopped
  node2:
    <<: *node
    networks:
      default: { ipv4_address: 172.30.70.12 }
  node3:
    <<: *node
    networks:
      default: { ipv4_address: 172.30.70.13 }

  balancer:
    image: nginx:stable
    ports: ["7070:7070"]
    volumes: ["./nginx.conf:/etc/nginx/nginx.conf:ro"]
    networks:
      default: { ipv4_address: 172.30.70.2 }
    restart: unless-stopped

volumes:
  database:

# Fixed addresses, so that nginx still finds a node that was replaced, and the nodes can name their proxy.
networks:
  default:
    ipam:
      config: [{ subnet: 172.30.70.0/24, ip_range: 172.30.70.128/25 }]
