# Build from the project's root: docker build -f deploy/Dockerfile .
FROM python:3.11-slim

COPY requirements.txt /source/
RUN pip install --no-cache-dir --requirement /source/requirements.txt
COPY . /source
RUN pip install --no-cache-dir --no-deps /source \
    && useradd --system tabletop \
    && install -d -o tabletop -m 700 /data

USER tabletop
ENV TABLETOP_DATA=/data
VOLUME /data
EXPOSE 8000
CMD ["tabletop", "serve", "--host", "0.0.0.0"]
