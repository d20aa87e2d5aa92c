// Unpacks a download from build/release, and runs it: on its own system, under Wine, or in an almost empty root folder.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Laptop } from '../support/laptop.js';
import { Server, run, temporaryFolder } from '../support/server.js';

export const RELEASE = fileURLToPath(new URL('../../build/release/', import.meta.url));

/** All that a Linux download may need: the loader and two parts of the C library, which every such system has. */
const C_LIBRARY = {
  'linux-x86_64': { from: '/lib/x86_64-linux-gnu', loader: 'lib64/ld-linux-x86-64.so.2' },
  'linux-arm64': { from: '/usr/aarch64-linux-gnu/lib', loader: 'lib/ld-linux-aarch64.so.1' },
};

export class Download {
  /** The folder that it is unpacked in, which also holds its data folders. */
  root = temporaryFolder();
  #inOwnRoot = false;
  #folders = 0;
  #wine = null;

  /** `archive` is the name of a file in build/release. */
  constructor(archive) {
    [, this.name] = /^pitstone-(.+?)\.(zip|tar\.gz)$/.exec(archive);
    execFileSync('cmake', ['-E', 'tar', 'xf', join(RELEASE, archive)], { cwd: this.root });
    const forWindows = this.name.startsWith('windows');
    this.file = join(this.root, forWindows ? 'pitstone.exe' : `pitstone-${this.name}/pitstone`);
    if (process.platform !== 'linux') this.command = [this.file];
    else this.command = forWindows ? this.#underWine() : this.#inEmptyRoot();
  }

  #underWine() {
    this.#wine = [
      'WINEDEBUG=-all',
      'WINEDLLOVERRIDES=mscoree,mshtml=',
      `WINEPREFIX=${this.root}/wine`,
      'LC_ALL=C.UTF-8',
    ];
    this.#wine.unshift('-u', 'DISPLAY', '-u', 'WAYLAND_DISPLAY');
    mkdirSync(join(this.root, 'wine'));
    // Wine's own services start now. Otherwise they would hold on to the first program's output.
    execFileSync('env', [...this.#wine, 'sh', '-c', 'wineserver --persistent && wineboot --init'], { stdio: 'ignore' });
    return ['env', ...this.#wine, 'wine', this.file];
  }

  #inEmptyRoot() {
    this.#inOwnRoot = true;
    const { from, loader } = C_LIBRARY[this.name];
    for (const file of [loader, 'lib/libc.so.6', 'lib/libm.so.6']) {
      mkdirSync(join(this.root, dirname(file)), { recursive: true });
      copyFileSync(join(from, file.split('/')[1]), join(this.root, file));
    }
    const emulator = this.name === 'linux-arm64' ? ['/qemu'] : [];
    if (emulator.length) copyFileSync('/usr/bin/qemu-aarch64-static', join(this.root, 'qemu'));
    const asRoot = process.getuid() === 0 ? [] : ['unshare', '--map-root-user'];
    return [...asRoot, '/usr/sbin/chroot', this.root, ...emulator, this.pathTo(this.file)];
  }

  /** What the download calls a file that is under `root`. */
  pathTo(file) {
    return this.#inOwnRoot ? file.slice(this.root.length) : file;
  }

  /** The path of a folder that does not exist yet. It has spaces, an accent and letters that no one code page holds. */
  newFolder() {
    return join(this.root, `Renée’s café Ωж ${++this.#folders}`);
  }

  /** Runs a command to its end, and gives `{status, stdout, stderr}`. */
  run(...args) {
    return run(this.command, args);
  }

  /** Starts `pitstone host`, which ends with the test `t`. */
  host(t, folder = this.newFolder(), port = 0) {
    const flags = ['--data', this.pathTo(folder), '--port', `${port}`, '--no-browser'];
    const laptop = new Laptop({ command: [...this.command, 'host', ...flags], data: folder });
    t.after(() => laptop.dispose());
    return laptop.start();
  }

  /** Starts `pitstone serve` with no rate limits. It is killed when the test `t` ends, since Windows has no SIGTERM. */
  serve(t, folder = this.newFolder()) {
    const [wrapper, program] = [this.command.slice(0, -1), this.command.at(-1)];
    const server = new Server({ wrapper, program, data: this.pathTo(folder), flags: ['--rate-limit', '0'] });
    server.stop = server.kill;
    t.after(() => server.dispose());
    return server.start();
  }

  close() {
    if (this.#wine) execFileSync('env', [...this.#wine, 'sh', '-c', 'wineserver --kill; wineserver --wait']);
  }
}
