import { createHash, generateKeyPairSync, sign, X509Certificate } from "node:crypto";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { isIP, type Socket } from "node:net";
import { Duplex } from "node:stream";
import { connect, createSecureContext, TLSSocket } from "node:tls";
import type { Environment } from "../../../environment.js";

// Makes the browser trust the certificates of NODE_EXTRA_CA_CERTS. Chromium cannot be given a certificate authority,
// and its flag for trusting a key checks no signature, name or date. So Node verifies the site, and the browser talks
// to Node, under a key that is made for this one run and never leaves the process.

export interface Trust {
  certificates: string[];
  /** The Chromium flag that makes it accept the key of this run. */
  flag: string;
  /** Starts TLS with a site. It rejects unless the site's certificate is valid and rests on one of `certificates`. */
  verify(site: Socket, host: string): Promise<TLSSocket>;
  /** Answers a client's TLS handshake in the place of a site that was verified. */
  answer(client: Socket): TLSSocket;
}

/** Encodes one DER value of up to 65,535 bytes. */
function der(tag: number, ...parts: Buffer[]): Buffer {
  const body = Buffer.concat(parts);
  const size = body.length;
  const length = size < 128 ? [size] : size < 256 ? [0x81, size] : [0x82, size >> 8, size & 255];
  return Buffer.concat([Buffer.from([tag, ...length]), body]);
}

/** Makes the smallest self-signed certificate (RFC 5280) that Chromium parses. Node has no call that makes one. */
function ownCertificate(): { key: string | Buffer; cert: string; publicKeyHash: string } {
  const { publicKey, privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
  const sequence = (...parts: Buffer[]): Buffer => der(0x30, ...parts);
  const objectId = (hex: string): Buffer => der(0x06, Buffer.from(hex, "hex"));
  const ecdsaWithSha256 = sequence(objectId("2a8648ce3d040302"));
  const commonName = sequence(der(0x31, sequence(objectId("550403"), der(0x0c, Buffer.from("Design Gate")))));
  const validity = sequence(...["200101000000Z", "491231000000Z"].map((time) => der(0x17, Buffer.from(time))));
  const [version3, serial] = [der(0xa0, der(0x02, Buffer.of(2))), der(0x02, Buffer.of(1))];
  const spki = publicKey.export({ type: "spki", format: "der" });
  const signed = sequence(version3, serial, ecdsaWithSha256, commonName, validity, commonName, spki);
  const signature = der(0x03, Buffer.of(0), sign("sha256", signed, privateKey));
  return {
    key: privateKey.export({ type: "pkcs8", format: "pem" }),
    cert: new X509Certificate(sequence(signed, ecdsaWithSha256, signature)).toString(),
    publicKeyHash: createHash("sha256").update(spki).digest("base64"),
  };
}

/** Returns undefined if no certificate is named. Node itself warns at its start of a file that it cannot read. */
export async function extraTrust({ NODE_EXTRA_CA_CERTS: path }: Environment): Promise<Trust | undefined> {
  const text = path ? await readFile(path, "utf8").catch(() => "") : "";
  const certificates = text.match(/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g);
  if (!certificates) return undefined;
  const { publicKeyHash, ...identity } = ownCertificate();
  const [trusting, own] = [createSecureContext({ ca: certificates }), createSecureContext(identity)];
  return {
    certificates,
    flag: `--ignore-certificate-errors-spki-list=${publicKeyHash}`,
    async verify(socket, host) {
      const servername = isIP(host) ? undefined : host;
      const secured = connect({ socket, host, servername, secureContext: trusting, rejectUnauthorized: true });
      await once(secured, "secureConnect");
      return secured;
    },
    // Given the socket itself, TLS would read from its handle and could miss the bytes that were already peeked at.
    answer: (client) =>
      new TLSSocket(Duplex.from({ readable: client, writable: client }), { isServer: true, secureContext: own }),
  };
}
