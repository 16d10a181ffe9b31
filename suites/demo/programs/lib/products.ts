export interface Product {
  name: string;
  price: number;
  rating: number;
  inStock: boolean;
}

const ROWS: [name: string, price: number, rating: number, inStock: boolean][] = [
  ["Crane Floor Lamp", 89, 4.7, true],
  ["Egret Clip Lamp", 14, 3.2, true],
  ["Finch Night Lamp", 19, 4.5, false],
  ["Heron Desk Lamp", 32, 4.3, true],
  ["Alder Task Chair", 129, 4.4, true],
  ["Birch Folding Chair", 35, 3.9, true],
  ["Cedar Mesh Chair", 140, 4.8, false],
  ["Oak Lounge Chair", 320, 4.9, true],
  ["Nib Ballpoint Pen", 2, 3.8, false],
  ["Quill Fountain Pen", 24, 4.6, true],
  ["Reed Gel Pen", 3, 4.1, true],
  ["Amber Mug", 12, 4.2, true],
  ["Clay Mug", 9, 4.0, true],
  ["Glass Mug", 11, 3.7, true],
  ["Moss Mug", 15, 4.6, true],
  ["Slate Mug", 13, 4.4, true],
  ["Tin Camp Mug", 6, 4.1, true],
  ["Aspen Ruled Notebook", 7, 4.0, true],
  ["Fern Dot Notebook", 9, 4.5, true],
  ["Hazel Pocket Notebook", 4, 3.9, true],
  ["Linden Grid Notebook", 8, 4.2, true],
  ["Willow Sketch Notebook", 12, 4.9, true],
];

export const PRODUCTS: Product[] = ROWS.map(([name, price, rating, inStock]) => ({
  name,
  price,
  rating,
  inStock,
}));

/** Those with a word in their name at which `query` starts. */
export function productsNamed(query: string): Product[] {
  return PRODUCTS.filter(({ name }) =>
    ` ${name}`.toLowerCase().includes(` ${query}`.toLowerCase()),
  );
}
