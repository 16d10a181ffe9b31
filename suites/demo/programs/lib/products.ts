export interface Product {
  name: string;
  price: number;
  rating: number;
  inStock: boolean;
}

export const PRODUCTS: Product[] = [
  { name: "Crane Floor Lamp", price: 89, rating: 4.7, inStock: true },
  { name: "Egret Clip Lamp", price: 14, rating: 3.2, inStock: true },
  { name: "Finch Night Lamp", price: 19, rating: 4.5, inStock: false },
  { name: "Heron Desk Lamp", price: 32, rating: 4.3, inStock: true },
  { name: "Alder Task Chair", price: 129, rating: 4.4, inStock: true },
  { name: "Birch Folding Chair", price: 35, rating: 3.9, inStock: true },
  { name: "Cedar Mesh Chair", price: 140, rating: 4.8, inStock: false },
  { name: "Oak Lounge Chair", price: 320, rating: 4.9, inStock: true },
  { name: "Nib Ballpoint Pen", price: 2, rating: 3.8, inStock: false },
  { name: "Quill Fountain Pen", price: 24, rating: 4.6, inStock: true },
  { name: "Reed Gel Pen", price: 3, rating: 4.1, inStock: true },
  { name: "Amber Mug", price: 12, rating: 4.2, inStock: true },
  { name: "Clay Mug", price: 9, rating: 4.0, inStock: true },
  { name: "Glass Mug", price: 11, rating: 3.7, inStock: true },
  { name: "Moss Mug", price: 15, rating: 4.6, inStock: true },
  { name: "Slate Mug", price: 13, rating: 4.4, inStock: true },
  { name: "Tin Camp Mug", price: 6, rating: 4.1, inStock: true },
  { name: "Aspen Ruled Notebook", price: 7, rating: 4.0, inStock: true },
  { name: "Fern Dot Notebook", price: 9, rating: 4.5, inStock: true },
  { name: "Hazel Pocket Notebook", price: 4, rating: 3.9, inStock: true },
  { name: "Linden Grid Notebook", price: 8, rating: 4.2, inStock: true },
  { name: "Willow Sketch Notebook", price: 12, rating: 4.9, inStock: true },
];

/** Those with a word in their name at which `query` starts. */
export function productsNamed(query: string): Product[] {
  return PRODUCTS.filter(({ name }) =>
    ` ${name}`.toLowerCase().includes(` ${query}`.toLowerCase()),
  );
}
