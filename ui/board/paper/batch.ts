import {
  type BufferGeometry,
  DynamicDrawUsage,
  InstancedBufferAttribute,
  InstancedMesh,
  type Material,
} from "three";
import type { Point } from "../layout";

/** Many copies of one shape in one draw call, listed anew for each frame. */
export class Batch {
  readonly mesh: InstancedMesh;
  readonly #attributes: InstancedBufferAttribute[];

  /** Each copy has a `vec4` for each name in `attributes`. The batch owns the geometry, not the material. */
  constructor(geometry: BufferGeometry, material: Material, capacity: number, attributes: string[]) {
    this.mesh = new InstancedMesh(geometry, material, capacity);
    this.mesh.frustumCulled = false;
    this.mesh.matrixAutoUpdate = false;
    this.mesh.instanceMatrix.setUsage(DynamicDrawUsage);
    this.#attributes = attributes.map((name) => {
      const attribute = new InstancedBufferAttribute(new Float32Array(4 * capacity), 4);
      geometry.setAttribute(name, attribute.setUsage(DynamicDrawUsage));
      return attribute;
    });
    this.clear();
  }

  clear(): void {
    this.mesh.count = 0;
  }

  /** `at` and `angle` are the board's, whose y runs down. */
  add(at: Point, scale: number, angle: number, ...values: (readonly number[])[]): void {
    const index = this.mesh.count++;
    const [cos, sin] = [Math.cos(angle) * scale, Math.sin(angle) * scale];
    // Written number by number: a full board lists a thousand copies a frame, and `set` is slow with plain arrays.
    const [matrix, start] = [this.mesh.instanceMatrix.array, 16 * index];
    matrix[start] = matrix[start + 5] = cos;
    matrix[start + 1] = -sin;
    matrix[start + 4] = sin;
    matrix[start + 10] = scale;
    matrix[start + 12] = at.x;
    matrix[start + 13] = -at.y;
    for (let slot = 0; slot < values.length; slot++) {
      const [value, array] = [values[slot], this.#attributes[slot]?.array];
      if (!value || !array) continue;
      for (let part = 0; part < value.length; part++) array[4 * index + part] = value[part] ?? 0;
    }
  }

  commit(): void {
    this.mesh.visible = this.mesh.count > 0;
    if (!this.mesh.visible) return;
    for (const attribute of [this.mesh.instanceMatrix, ...this.#attributes]) {
      attribute.clearUpdateRanges();
      attribute.addUpdateRange(0, this.mesh.count * attribute.itemSize);
      attribute.needsUpdate = true;
    }
  }

  dispose(): void {
    this.mesh.geometry.dispose();
    this.mesh.dispose();
  }
}
